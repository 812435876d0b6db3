//! What the editor calls its pieces, their fields and their values.

use sim::level::Look;
use ui::Text;

use crate::editor::{Field, Motion, Piece, Quantity, Value};

pub(super) fn piece(piece: Piece) -> Text {
    match piece {
        Piece::Start => t!(editor_piece_start),
        Piece::Planet => t!(editor_piece_planet),
        Piece::Giant => t!(editor_piece_giant),
        Piece::Moon => t!(editor_piece_moon),
        Piece::Gate => t!(editor_piece_gate),
        Piece::Coin => t!(editor_piece_coin),
        Piece::Fuel => t!(editor_piece_fuel),
        Piece::Asteroid => t!(editor_piece_asteroid),
        Piece::Mine => t!(editor_piece_mine),
        Piece::Sentry => t!(editor_piece_sentry),
        Piece::Hunter => t!(editor_piece_hunter),
        Piece::Star => t!(editor_piece_star),
        Piece::BlackHole => t!(editor_piece_black_hole),
        Piece::Repulsor => t!(editor_piece_repulsor),
        Piece::Wind => t!(editor_piece_wind),
        Piece::Wormhole => t!(editor_piece_wormhole),
        Piece::Mothership => t!(editor_piece_mothership),
    }
}

pub(super) fn field(field: Field) -> Text {
    match field {
        Field::Name => t!(editor_field_name),
        Field::Order => t!(editor_field_order),
        Field::Place(0) => t!(editor_field_x),
        Field::Place(_) => t!(editor_field_y),
        Field::Number(Quantity::Radius) => t!(editor_field_radius),
        Field::Number(Quantity::Gravity) => t!(editor_field_gravity),
        Field::Number(Quantity::Well) => t!(editor_field_well),
        Field::Number(Quantity::Width) => t!(editor_field_width),
        Field::Number(Quantity::Strength) => t!(editor_field_strength),
        Field::Number(Quantity::Period) => t!(editor_field_period),
        Field::Number(Quantity::Phase) => t!(editor_field_phase),
        Field::Number(Quantity::Angle) => t!(editor_field_angle),
        Field::WeakPoints => t!(editor_field_weak_points),
        Field::Motion => t!(editor_field_motion),
        Field::Look => t!(editor_field_look),
        Field::Beacon => t!(editor_field_beacon),
        Field::Goal => t!(editor_field_goal),
    }
}

/// What a number that is typed for the field means.
pub(super) fn unit(field: Field) -> Text {
    match field {
        Field::Number(Quantity::Radius | Quantity::Width) => t!(editor_unit_size),
        Field::Number(Quantity::Gravity | Quantity::Strength) => t!(editor_unit_pull),
        Field::Number(Quantity::Well) => t!(editor_unit_well),
        Field::Number(Quantity::Period) => t!(editor_unit_period),
        Field::Number(Quantity::Phase) => t!(editor_unit_phase),
        Field::Number(Quantity::Angle) => t!(editor_unit_angle),
        _ => t!(editor_unit_place),
    }
}

pub(super) fn value(value: Value) -> Text {
    match value {
        Value::Name(name) => Text::verbatim(name),
        // As it is typed, where a comma would be a decimal point.
        Value::Number(number) => Text::verbatim(((number * 1000.0).round() / 1000.0 + 0.0).to_string()),
        Value::Count(count) => Text::number(count),
        Value::Motion(Motion::Still) => t!(editor_motion_still),
        Value::Motion(Motion::Orbit) => t!(editor_motion_orbit),
        Value::Motion(Motion::Patrol) => t!(editor_motion_patrol),
        Value::Look(None) => t!(editor_look_any),
        Value::Look(Some(Look::Rock)) => t!(editor_look_rock),
        Value::Look(Some(Look::Ocean)) => t!(editor_look_ocean),
        Value::Look(Some(Look::Gas)) => t!(editor_look_gas),
        Value::Look(Some(Look::Ice)) => t!(editor_look_ice),
        Value::Look(Some(Look::Lava)) => t!(editor_look_lava),
        Value::Look(Some(Look::Desert)) => t!(editor_look_desert),
        Value::Switch(true) => t!(editor_yes),
        Value::Switch(false) => t!(editor_no),
    }
}
