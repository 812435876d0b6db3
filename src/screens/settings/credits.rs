//! What the game is made with.

use sim::level::Look;
use ui::{
    Menu, Text,
    layout::{column, label, paragraph, picture, row},
    paint::Canvas,
    theme::{ACCENT, BODY, CAPTION},
    widgets::panel,
};

use crate::{
    art::Artwork,
    controls::{Action, Gesture},
    screens::{
        Screen, Transition,
        page::{self, Page},
    },
    services::Services,
    view::bodies,
};

const CREDITS: [(Text, Text); 5] = [
    (t!(credits_game), t!(credits_game_text)),
    (t!(credits_pictures), t!(credits_pictures_text)),
    (t!(credits_ghosts), t!(credits_ghosts_text)),
    (t!(credits_type), t!(credits_type_text)),
    (t!(credits_libraries), t!(credits_libraries_text)),
];

pub struct CreditsScreen {
    menu: Menu<()>,
}

impl Default for CreditsScreen {
    fn default() -> Self {
        Self { menu: Menu::new(()) }
    }
}

impl Screen for CreditsScreen {
    fn handle(&mut self, gesture: Gesture, _: &mut Services) -> Transition {
        let is_leaving = self.menu.handle(gesture).is_some() || gesture == Gesture::Press(Action::Back);
        if is_leaving { Transition::Pop } else { Transition::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, Services { window, .. }: &Services, _: bool) {
        page::draw_backdrop(canvas, 4, window.clock);
        let credits = CREDITS.map(|(heading, text)| {
            column([label(heading, CAPTION.coloured(ACCENT)), paragraph(text, BODY.sized(18.0))]).gap(4.0)
        });
        let globe = picture(|canvas, rect| {
            let planet = Artwork::Planet { look: Look::Ocean, variant: 0 };
            bodies::draw_globe(canvas, planet, rect.centre(), rect.size().min_element() * 0.38);
        });
        let credits = panel([column(credits).gap(22.0).scrolls()]).pad(32.0, 28.0);
        let body = row([credits.share(640.0), globe.share(544.0)]).stretched();
        let caption = t!(credits_caption, version = Text::verbatim(env!("CARGO_PKG_VERSION")));
        self.menu.draw(canvas, Page::new(t!(credits_title), caption, body, ()).node());
    }
}
