//! What the game is made with.

use glam::{Vec2, vec2};
use sim::level::Look;

use crate::{
    art::Artwork,
    controls::{Action, Gesture},
    paint::Canvas,
    screens::{Screen, Transition},
    services::Services,
    view::bodies,
    widgets::{
        Control, Focus, page,
        theme::{ACCENT, BODY, CAPTION},
        widgets,
    },
};

const CREDITS: [(&str, [&str; 2]); 5] = [
    (
        "THE GAME",
        [
            "Code, levels, art and music by the Race in Space developers.",
            "Free software under the MIT licence.",
        ],
    ),
    ("THE PICTURES", ["Every planet, sky and pilot is drawn by code,", "with noise from FastNoise Lite."]),
    (
        "THE GHOSTS",
        ["The medal ghosts are flown by the game's own autopilot,", "under the same rules as you."],
    ),
    (
        "THE TYPE",
        ["Noto Sans, © Google, under the SIL Open Font License 1.1.", "Shaped and rasterised by swash."],
    ),
    (
        "BUILT WITH",
        [
            "Rust, macroquad, kira, miniaudio, gilrs, axum, sqlx, serde,",
            "and the other crates that their authors share.",
        ],
    ),
];

pub struct CreditsScreen {
    focus: Focus<()>,
}

impl Default for CreditsScreen {
    fn default() -> Self {
        Self { focus: Focus::new(()) }
    }
}

impl Screen for CreditsScreen {
    fn handle(&mut self, gesture: Gesture, services: &mut Services) -> Transition {
        let clicked = self
            .focus
            .handle(gesture, &[Control { rect: page::back(services.window.view), choice: () }])
            .is_some();
        if clicked || gesture == Gesture::Press(Action::Back) { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, services: &Services, _: bool) {
        page::draw_backdrop(canvas, 4, services.window.clock);
        let panel = page::place(services.window.view, 48.0, 120.0, 640.0, 520.0);
        bodies::draw_globe(
            canvas,
            Artwork::Planet { look: Look::Ocean, variant: 0 },
            panel.right(-310.0),
            200.0,
        );
        page::draw_heading(canvas, "Credits", concat!("RACE IN SPACE ", env!("CARGO_PKG_VERSION")));
        widgets::panel(canvas, panel);
        for (index, (heading, lines)) in (0u8..).zip(CREDITS) {
            let corner = panel.min + vec2(32.0, 40.0 + 98.0 * f32::from(index));
            canvas.text(heading, corner, CAPTION.coloured(ACCENT));
            canvas.text(lines[0], corner + Vec2::Y * 26.0, BODY.sized(18.0));
            canvas.text(lines[1], corner + Vec2::Y * 50.0, BODY.sized(18.0));
        }
        page::draw_footer(canvas, self.focus.state(()), &[]);
    }
}
