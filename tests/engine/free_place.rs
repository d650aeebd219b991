use carom::{Body, DVec2, Scene, Wall, World};

use crate::common::*;

fn place(scene: Scene, body: &Body, along: Option<DVec2>) -> Option<DVec2> {
    World::new(scene).unwrap().free_place(body, None, along).unwrap()
}

#[test]
fn a_disc_settles_in_a_groove_a_corner_or_a_slot() {
    let pair = scene([-1.2, 1.2].map(|x| Body::new([x, 0.0], 1.0)), 1.0);
    assert_near(place(pair, &Body::new([0.0, 0.1], 1.0), None).unwrap(), [0.0, 1.6], 1e-6);
    let in_box = |position, radius| {
        place(boxed(scene([], 1.0), 10.0, 6.0), &Body::new(position, radius), None)
    };
    assert_near(in_box([-5.0, 9.0], 1.0).unwrap(), [1.0, 5.0], 1e-6);
    assert_near(in_box([4.0, 9.0], 3.0).unwrap(), [4.0, 3.0], 1e-6);
    assert_eq!(in_box([5.0, 3.0], 3.1), None);
}

#[test]
fn along_a_line_a_disc_passes_a_whole_row() {
    let row = scene((-10..=10).map(|i| Body::new([2.0 * f64::from(i), 0.0], 1.0)), 1.0);
    let found = place(row, &Body::new([0.5, 0.0], 1.0), Some(DVec2::new(-3.0, 0.0))).unwrap();
    assert_near(found, [22.0, 0.0], 1e-6);
    assert_eq!(found.y, 0.0);
}

#[test]
fn what_loading_allows_stays_where_it_is() {
    let mut ghost = Body::new([1.0, 0.0], 1.0);
    ghost.ghost = true;
    let (solid, fixed) = (Body::new([0.0, 0.0], 1.0), Body::fixed([0.5, 0.0], 1.0));
    for (there, body) in
        [(&solid, &ghost), (&fixed, &fixed), (&solid, &Body::new([1.996, 0.0], 1.0))]
    {
        assert_eq!(place(scene([there.clone()], 1.0), body, None), Some(body.position));
    }
    assert_near(place(scene([ghost], 1.0), &fixed, None).unwrap(), [-1.0, 0.0], 1e-6);
    let world = World::new(scene([solid.clone()], 1.0)).unwrap();
    assert_eq!(world.free_place(&solid, Some(0), None), Ok(Some(solid.position)));
    assert_close(world.free_place(&solid, None, None).unwrap().unwrap().length(), 2.0, 1e-6);
}

#[test]
fn a_giant_finds_no_room_among_many_specks() {
    assert_eq!(place(gas(20_000, 0.3, 1.0), &Body::new([9.0, 9.0], 5.0), None), None);
}

#[test]
fn no_point_of_a_fine_grid_is_free_and_nearer() {
    let mut random = Random::new(7);
    for round in 0..60 {
        let mut crowded = gas(60, 0.3, 1.0);
        crowded.settings.walls.push(Wall::new([0.5, 0.3], [1.7, 1.4]));
        crowded.fills[0].seed = round;
        let mut world = run(crowded, 0.5);
        let wanted = DVec2::new(random.between(-0.5, 3.0), random.between(-0.5, 3.0));
        let (radius, along) =
            (random.between(0.02, 0.3), random.chance(0.3).then(|| random.direction()));
        let found = world.free_place(&Body::new(wanted, radius), None, along).unwrap();

        let (others, settings) = (bodies(&world), world.settings());
        let is_free = |point: DVec2| {
            point.min(settings.bounds.unwrap().max - point).min_element() >= radius
                && distance_to(&settings.walls[0], point) >= radius
                && others.iter().all(|b| b.position.distance(point) >= b.radius + radius)
        };
        let nearest = found.map_or(f64::INFINITY, |found| found.distance(wanted));
        for index in 0..250 * 250 {
            let point = match along {
                Some(direction) => wanted + direction * (f64::from(index) / 6250.0 - 5.0),
                None => DVec2::new(f64::from(index % 250), f64::from(index / 250)) * 0.01,
            };
            assert!(point.distance(wanted) > nearest - 1e-6 || !is_free(point), "round {round}");
        }
        if let Some(found) = found {
            assert!(found == wanted || is_free(found), "round {round}");
            assert!(along.is_none_or(|along| along.perp_dot(found - wanted).abs() < 1e-12));
            world.add(Body::new(found, radius)).unwrap();
        }
    }
}
