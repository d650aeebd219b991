use carom::{Body, DVec2, Fill, Rectangle, Wall, World};

use crate::common::*;

#[test]
fn a_fill_has_its_count_and_temperature_up_to_close_packing() {
    for (count, packing) in [(1, 0.1), (7, 0.3), (500, 0.001), (500, 0.8)] {
        let world = World::new(gas(count, packing, 1.0)).unwrap();
        assert_eq!(world.bodies().len(), count as usize);
        assert_close(world.totals().kinetic, 0.5 * f64::from(count), 1e-13);
        assert!(deepest_overlap(&world) <= 0.0);
    }
}

#[test]
fn a_fill_keeps_clear_of_bodies_walls_and_other_fills() {
    let mut scene = gas(400, 0.2, 1.0);
    scene.bodies.extend([Body::new([4.0, 4.0], 2.0), Body::fixed([1.0, 1.0], 0.5)]);
    scene.settings.walls.push(Wall::new([0.0, 7.0], [7.0, 6.5]));
    let mut second = Fill::new(300, 0.02);
    second.region = Some(Rectangle { min: DVec2::splat(-5.0), max: DVec2::splat(3.0) });
    scene.fills.push(second);
    let world = World::new(scene).unwrap();
    assert!(deepest_overlap(&world) <= 0.0);
    assert_eq!(
        world.bodies().filter(|(_, b)| b.radius == 0.02 && b.position.max_element() < 3.0).count(),
        300
    );
}

#[test]
fn a_fill_that_cannot_fit_is_refused() {
    let refusal = |scene| World::new(scene).err().unwrap().to_string();
    assert!(
        refusal(gas(500, 0.95, 1.0)).starts_with("fills[0].count is 500; it must be at most about")
    );
    let mut covered = gas(500, 0.3, 1.0);
    covered.bodies.push(Body::fixed([3.0, 3.0], 50.0));
    assert!(refusal(covered).contains("at most about 0"));
}

#[test]
fn a_few_discs_find_room_among_many() {
    for (side, first, radius) in [(300.0, 100_000, 0.1), (40.0, 20_000, 0.02), (3e4, 50_000, 2.0)] {
        let mut scene = boxed(scene([], 1.0), side, side);
        scene.fills = vec![Fill::new(first, 0.1), Fill::new(100, radius), Fill::new(1, radius)];
        let all = bodies(&World::new(scene).unwrap());
        assert_eq!(all.len(), first as usize + 101);
        for (index, body) in all.iter().enumerate().skip(first as usize) {
            let is_clear = |b: &Body| b.position.distance(body.position) >= b.radius + body.radius;
            assert!(all[..index].iter().all(is_clear));
        }
    }
}
