//! Mounts the built `<carom-sim>` in a real browser, moves a slider and reads the canvas.
//! `./build.sh test wasm` builds dist/ first, and runs this in Chromium and in Firefox.
#![cfg(target_arch = "wasm32")]

use glam::DVec2;
use js_sys::{Promise, Reflect};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{CanvasRenderingContext2d, Element, Event, HtmlCanvasElement, HtmlInputElement};

wasm_bindgen_test_configure!(run_in_browser);

/// Colours that nothing else in the figure has.
const STYLE: &str = "position: fixed; top: 0; left: 0; width: 1100px; \
                     --carom-disc-2: #ff00ff; --carom-after: #00ff00";
const DISC_2: [u8; 3] = [255, 0, 255];
const AFTER: [u8; 3] = [0, 255, 0];
const RADIUS_2: f64 = 2.0;

/// The second disc's velocity after the worked example's impact, in closed form.
fn v2(restitution: f64) -> DVec2 {
    let (m1, m2) = (1.3, 1.0);
    let (u1, u2) = (DVec2::new(1.0, 1.0), DVec2::new(-1.4, 1.0));
    let normal = DVec2::from_angle(35f64.to_radians());
    u2 + normal * (1.0 + restitution) * m1 / (m1 + m2) * (u1 - u2).dot(normal)
}

async fn mount() -> Result<Element, JsValue> {
    let document = web_sys::window().and_then(|window| window.document()).ok_or("no document")?;
    let body = document.body().ok_or("no body")?;
    // The test runner serves the files of the repository.
    let script = document.create_element("script")?;
    script.set_attribute("src", "/dist/carom-sim.js")?;
    let loaded = Promise::new(&mut |resolve, reject| {
        script.add_event_listener_with_callback("load", &resolve).unwrap();
        script.add_event_listener_with_callback("error", &reject).unwrap();
    });
    body.append_child(&script)?;
    JsFuture::from(loaded).await?;

    let lab = document.create_element("carom-sim")?;
    for (name, value) in [("style", STYLE), ("lang", "en"), ("theme", "light")] {
        lab.set_attribute(name, value)?;
    }
    body.append_child(&lab)?;
    JsFuture::from(Reflect::get(&lab, &"ready".into())?.dyn_into::<Promise>()?).await?;
    Ok(lab)
}

/// Looks through nested shadow roots.
fn find<Kind: JsCast>(host: &Element, selector: &str) -> Option<Kind> {
    let root = host.shadow_root()?;
    if let Some(found) = root.query_selector(selector).ok()? {
        return found.dyn_into().ok();
    }
    let all = root.query_selector_all("*").ok()?;
    (0..all.length()).find_map(|index| find(all.get(index)?.dyn_ref()?, selector))
}

/// Looks once a frame. The runner's own time limit ends a wait that never would.
async fn wait_for<Found>(look: impl Fn() -> Option<Found>) -> Found {
    loop {
        if let Some(found) = look() {
            return found;
        }
        let frame = Promise::new(&mut |resolve, _| {
            web_sys::window().unwrap().request_animation_frame(&resolve).unwrap();
        });
        JsFuture::from(frame).await.unwrap();
    }
}

struct Picture {
    width: usize,
    bytes: Vec<u8>,
}

impl Picture {
    fn read(lab: &Element) -> Option<Self> {
        let canvas: HtmlCanvasElement = find(lab, "canvas[role=application]")?;
        let context: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.dyn_into().ok()?;
        let (width, height) = (canvas.width(), canvas.height());
        let image = context.get_image_data(0.0, 0.0, width.into(), height.into()).ok()?;
        Some(Self { width: width as usize, bytes: image.data().0 })
    }

    /// The centres of the pixels of about this colour, however faint, with y up.
    fn places(&self, colour: [u8; 3]) -> impl Iterator<Item = DVec2> {
        self.bytes.chunks_exact(4).enumerate().filter_map(move |(index, pixel)| {
            let matches = colour.iter().zip(pixel).all(|(&a, &b)| a.abs_diff(b) < 60);
            let place = DVec2::new((index % self.width) as f64, -((index / self.width) as f64));
            matches.then_some(place)
        })
    }

    /// Whether an "after" arrow runs from the second disc's centre along `velocity`, and no
    /// further. The disc itself gives the scale, as 1 m/s is drawn 1 m long.
    fn shows_v2(&self, velocity: DVec2) -> bool {
        let min = self.places(DISC_2).fold(DVec2::INFINITY, DVec2::min);
        let max = self.places(DISC_2).fold(DVec2::NEG_INFINITY, DVec2::max);
        let scale = (max.x - min.x) / (2.0 * RADIUS_2);
        let is_green = |share: f64| {
            let point = (min + max) / 2.0 + velocity * share * scale;
            self.places(AFTER).any(|place| place.distance(point) < 2.0)
        };
        [0.2, 0.5, 0.8, 0.97].into_iter().all(is_green) && !is_green(1.04)
    }
}

#[wasm_bindgen_test]
async fn the_arrow_follows_the_restitution_slider() -> Result<(), JsValue> {
    let lab = mount().await?;
    let showing = |velocity| Picture::read(&lab).filter(|picture| picture.shows_v2(velocity));
    let elastic = wait_for(|| showing(v2(1.0))).await;
    assert!(!elastic.shows_v2(v2(0.0)));

    let slider: HtmlInputElement =
        wait_for(|| find(&lab, "input[type=range][aria-label^=Restitution]")).await;
    slider.set_value("0");
    slider.dispatch_event(&Event::new("input")?)?;
    let inelastic = wait_for(|| showing(v2(0.0))).await;
    assert!(!inelastic.shows_v2(v2(1.0)));
    lab.remove();
    Ok(())
}
