//! What can be asked of the generator. The rest is refused before any work is done.

use crate::hex::{Frame, Orientation};
use crate::lang::{Result, msg};
use crate::model::origin::{BoardKind, BoardRequest, Climate, Landmark, Relief, Woods};
use crate::rules::Ruleset;

/// Across, and down.
const MOST_SHEETS: u8 = 6;

/// The columns and rows of a board of several sheets, which share their seams.
pub fn size_of_sheets(kind: BoardKind, across: u8, down: u8) -> (u16, u16) {
    let sheet =
        Ruleset::bundled(kind.ruleset()).map(|rules| (rules.sheet.columns, rules.sheet.rows));
    let (columns, rows) = sheet.unwrap_or((2, 2));
    (
        (columns - 1) * u16::from(across) + 1,
        (rows - 1) * u16::from(down) + 1,
    )
}

/// Columns and rows. A board that is large enough for one of these will do.
fn least_sizes(kind: BoardKind) -> &'static [(u16, u16)] {
    match kind {
        BoardKind::Battlefield => &[(9, 7)],
        BoardKind::Countryside => &[(15, 11)],
        BoardKind::Cave => &[(19, 13)],
        BoardKind::Village => &[(21, 13)],
        BoardKind::Castle => &[(21, 15)],
        BoardKind::Motte => &[(23, 15)],
        BoardKind::Town => &[(33, 21), (45, 17), (27, 27)],
    }
}

/// The frame of the board that is asked for, if the request can be met under these rules.
pub fn frame_for(request: &BoardRequest, rules: &Ruleset) -> Result<Frame> {
    let kind = request.kind;
    let own = Ruleset::bundled(kind.ruleset())?;
    let grid =
        |rules: &Ruleset| -> (_, Orientation) { (rules.game.scale, rules.sheet.orientation) };
    if grid(rules) != grid(&own) {
        return Err(msg!(
            "generate-other-game",
            kind = kind.words(),
            rules = &own.name
        )
        .into());
    }
    for (landmark, &wanted) in &request.landmarks {
        let (kind_words, words) = (kind.words(), landmark.words());
        if kind.own_landmarks().contains(landmark) {
            if !wanted {
                return Err(msg!(
                    "generate-landmark-needed",
                    kind = kind_words,
                    landmark = words
                )
                .into());
            }
        } else if wanted && !kind.landmarks().contains(landmark) {
            let known = Vec::from_iter(kind.landmarks().iter().map(|it| it.code())).join(", ");
            return Err(msg!(
                "generate-landmark-foreign",
                kind = kind_words,
                landmark = words,
                known
            )
            .into());
        }
    }
    let says = |landmark, wanted| request.landmarks.get(&landmark) == Some(&wanted);
    if says(Landmark::Mill, true) && says(Landmark::River, false) {
        return Err(msg!("generate-dry-mill").into());
    }
    // Elsewhere the hill is the one that the place stands on.
    if matches!(kind, BoardKind::Countryside | BoardKind::Battlefield)
        && says(Landmark::Hill, false)
        && request.relief.is_some_and(|relief| relief != Relief::Flat)
    {
        return Err(msg!("generate-relief-without-hills").into());
    }
    let has_trees = request.woods.is_some_and(|woods| woods != Woods::Bare);
    if !kind.has_woods() && (has_trees || request.climate != Climate::default()) {
        return Err(msg!("generate-no-sky").into());
    }
    let (across, down) = kind.usual_sheets();
    let (columns, rows) = request.size.unwrap_or(size_of_sheets(kind, across, down));
    let text = |(columns, rows): (u16, u16)| format!("{columns} × {rows}");
    let (least, most) = (
        least_sizes(kind),
        size_of_sheets(kind, MOST_SHEETS, MOST_SHEETS),
    );
    if !least
        .iter()
        .any(|least| columns >= least.0 && rows >= least.1)
    {
        let (size, least) = (text((columns, rows)), text(least[0]));
        let usual = text(size_of_sheets(kind, across, down));
        return Err(msg!(
            "generate-too-small",
            kind = kind.words(),
            size,
            least,
            usual
        )
        .into());
    }
    if columns > most.0 || rows > most.1 {
        return Err(msg!("generate-too-large", most = text(most)).into());
    }
    Ok(Frame::of(rules.sheet.orientation, columns, rows))
}
