//! Chaotic scenes end in the same bits natively and in every browser.

use carom::{Scene, World};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

fn hash_after(restitution: f64, seconds: f64) -> u64 {
    let scene = format!(
        r#"{{
            "gravity": [0.7, -9.81],
            "restitution": {restitution},
            "box": {{ "min": [0, 0], "max": [4, 6] }},
            "walls": [{{ "from": [0, 3], "to": [1.5, 2.4] }}],
            "bodies": [
                {{ "position": [2.5, 1.5], "radius": 0.5, "fixed": true }},
                {{ "position": [3, 4], "velocity": [-1, 2], "radius": 0.6, "mass": 400 }}
            ],
            "fills": [
                {{ "count": 120, "radius": 0.1, "temperature": 2, "seed": 5 }},
                {{ "count": 20, "radius": 0.04, "mass": 0.1, "temperature": 1, "speeds": "equal" }}
            ]
        }}"#
    );
    hash_of(&scene, seconds)
}

/// FNV-1a over every position and velocity.
fn hash_of(scene: &str, seconds: f64) -> u64 {
    let mut world = World::new(Scene::from_json(scene).unwrap()).unwrap();
    world.advance(seconds).unwrap();
    let numbers = world.bodies().flat_map(|(_, b)| [b.position.to_array(), b.velocity.to_array()]);
    let bytes = numbers.flatten().flat_map(f64::to_le_bytes);
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}

/// Saved scenes hold only the seed, so this hash must never change.
#[test]
fn fills_give_the_discs_of_format_version_1() {
    assert_eq!(hash_after(1.0, 0.0), 12_197_786_522_125_898_827);
}

// The hashes below change with any change to the engine's rounding.

#[test]
fn an_elastic_gas_ends_in_the_same_bits() {
    assert_eq!(hash_after(1.0, 10.0), 12_433_258_309_088_154_539);
}

#[test]
fn a_heap_ends_in_the_same_bits() {
    assert_eq!(hash_after(0.6, 2.0), 11_442_116_307_197_461_801);
}

#[test]
fn a_table_with_strings_arcs_and_a_piston_ends_in_the_same_bits() {
    let scene = r#"{
        "deceleration": 0.2,
        "restitution": 0.9,
        "overlaps": "part",
        "box": { "min": [0, 0], "max": [4, 3] },
        "walls": [
            { "centre": [1, 1.5], "radius": 0.8, "start": 0.7, "end": 5.1, "restitution": 1.3 },
            { "from": [4, 0], "to": [4, 3], "velocity": [-0.4, 0] }
        ],
        "bodies": [
            { "position": [2.5, 1], "velocity": [0, 2], "radius": 0.2, "mass": 5 },
            { "position": [2.6, 1.1], "radius": 0.2, "deceleration": 1 }
        ],
        "fills": [{ "count": 30, "radius": 0.1, "temperature": 2 }],
        "strings": [{ "between": [0, 1], "length": 0.9 }],
        "bursts": [{ "time": 1, "between": [0, 1], "energy": 9 }],
        "pockets": [{ "centre": [0, 0], "radius": 0.3 }]
    }"#;
    assert_eq!(hash_of(scene, 6.0), 13_006_338_800_785_267_718);
}

#[test]
fn rough_and_sticky_discs_end_in_the_same_bits() {
    let scene = r#"{
        "gravity": [0.7, -9.81],
        "restitution": 0.6,
        "friction": 0.4,
        "tangentialRestitution": 0.3,
        "walls": [{ "centre": [0, 0], "radius": 1.5, "spin": 2 }],
        "bodies": [
            { "position": [-0.2, 1], "radius": 0.2, "spin": 9, "stick": true },
            { "position": [0.2, 1], "velocity": [0, -3], "radius": 0.2, "inertiaFactor": 1 }
        ],
        "joined": [[0, 1]],
        "fills": [{ "count": 30, "radius": 0.08, "region": { "min": [-1, -1], "max": [1, 0.7] } }]
    }"#;
    assert_eq!(hash_of(scene, 1.0), 964_828_423_642_769_087);
}

#[test]
fn rods_springs_and_a_flipper_end_in_the_same_bits() {
    let scene = r#"{
        "gravity": [0.7, -9.81],
        "restitution": 0.6,
        "friction": 0.4,
        "rollingResistance": 0.02,
        "box": { "min": [0, 0], "max": [3, 4] },
        "walls": [{ "from": [0, 0.4], "to": [3, 0.1], "beltSpeed": -1 }],
        "bodies": [
            { "position": [0.7, 1], "radius": 0.03, "length": 0.8, "fixed": true, "spin": 3 },
            { "position": [2, 1], "radius": 0.03, "length": 1, "angle": 0.3 },
            { "position": [1, 1.7], "radius": 0.04, "length": 0.6, "spin": 9 },
            { "position": [2, 1.7], "radius": 0.1, "velocity": [-3, 0] }
        ],
        "pivots": [{ "body": 0, "at": [0.5, 1] }, { "body": 1, "at": [2.2, 1] }],
        "springs": [{ "between": [1, 3], "length": 0.5, "stiffness": 30, "damping": 0.1 }],
        "forces": [{ "body": 2, "times": [0, 1], "values": [[0, 0], [5, 9]] }],
        "pairs": [{ "between": [2, 3], "restitution": -0.5 }],
        "fills": [{ "count": 40, "radius": 0.08, "region": { "min": [0, 2], "max": [3, 4] } }]
    }"#;
    assert_eq!(hash_of(scene, 2.0), 11_592_586_253_782_033_144);
}

#[test]
fn large_heaps_end_in_the_same_bits() {
    for (friction, hash) in [(0.0, 18_296_239_004_631_096_439), (0.3, 16_439_559_024_755_833_205)] {
        let scene = format!(
            r#"{{
                "gravity": [0.7, -9.81],
                "restitution": 0.5,
                "friction": {friction},
                "box": {{ "min": [0, 0], "max": [4, 6] }},
                "bodies": [],
                "fills": [{{ "count": 300, "radius": 0.1, "temperature": 2 }}]
            }}"#
        );
        assert_eq!(hash_of(&scene, 1.5), hash);
    }
}
