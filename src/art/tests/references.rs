use super::*;

/// Set `CASTRALE_BLESS=1` to write the images anew, and look at them before they are committed.
#[test]
fn pictures_match_their_reference_images() {
    const SIDE: u16 = 72;
    let views = [
        ("slope", "country", "G6", Style::Colour, None),
        ("ford", "country", "M7", Style::Colour, None),
        ("shore", "country", "M15", Style::Colour, None),
        ("marsh", "country", "O13", Style::Colour, None),
        ("moat", "country", "Y12", Style::Colour, None),
        ("hedge", "country", "S2", Style::Colour, None),
        ("arid", "country", "K3", Style::Colour, Some(Palette::Arid)),
        (
            "winter",
            "country",
            "K3",
            Style::Colour,
            Some(Palette::Winter),
        ),
        ("night", "country", "K3", Style::Night, None),
        ("ink-shore", "country", "M15", Style::InkSaver, None),
        ("ink-moat", "country", "Y12", Style::InkSaver, None),
        ("chasm", "cave", "M7", Style::Colour, None),
        ("house", "works", "D3", Style::Colour, None),
        ("night-house", "works", "E4", Style::Night, None),
        ("ink-house", "works", "K4", Style::InkSaver, None),
        ("hills", "campaign", "C3", Style::Colour, None),
        ("railway", "campaign", "J6", Style::Colour, None),
    ];
    let mut changed = Vec::new();
    for (name, source, label, style, palette) in views {
        let mut document = showcase(source);
        let board = &mut document.boards[0].board;
        board.palette = palette.unwrap_or(board.palette);
        let map = Map::master(&document);
        let area = square(&map, document.hex_labelled(label).unwrap(), 3.0);
        let drawn = picture(&map, &in_style(style), area, SIDE).rgba;
        let path = folder().join(format!("{name}.png"));
        if std::env::var_os("CASTRALE_BLESS").is_some() {
            let image = image::RgbaImage::from_raw(SIDE.into(), SIDE.into(), drawn.clone());
            image::DynamicImage::from(image.unwrap())
                .to_rgb8()
                .save(&path)
                .unwrap();
        }
        let reference = image::open(&path).unwrap().to_rgba8();
        // Another processor may round a few edges the other way.
        if differences(&drawn, &reference).count() > 20 {
            changed.push(name);
        }
    }
    assert!(changed.is_empty(), "{changed:?}");
}
