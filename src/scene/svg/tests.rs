use super::{Drawing, Omission, Shading, without_notes};
use crate::export::rasterise;
use crate::geom::Rect;
use crate::model::scan::tests::png;
use crate::scene::{Artwork, Colour};

/// A red square with a blue corner at its top left, as Inkscape saves one on an A4 page.
pub const INKSCAPE: &str = r##"<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape -->
<svg width="210mm" height="297mm" viewBox="0 0 210 297" version="1.1" id="svg5"
   inkscape:export-filename="/home/aubin/traitor.png" sodipodi:docname="traitor.svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
   xmlns:xlink="http://www.w3.org/1999/xlink" xmlns="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="view" inkscape:current-layer="layer1" />
  <metadata>traitor</metadata>
  <defs><marker id="Arrow"><path d="M0 0L5 5H0z"/></marker></defs>
  <g inkscape:groupmode="layer" id="layer2" style="display:none"><text>traitor</text></g>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1" transform="translate(40,60)">
    <rect style="fill:#ff0000;marker:none" width="20" height="20" />
    <rect style="fill:#0000ff" width="10" height="10" />
    <rect style="fill:#00ff00" x="-500" width="0" height="0" />
  </g>
</svg>"##;

const ILLUSTRATOR: &str = r##"<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
    <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
    <!ENTITY st1 "fill:#0000FF;">
]>
<svg version="1.1" xmlns:i="&ns_ai;" xmlns="http://www.w3.org/2000/svg"
    xmlns:xlink="http://www.w3.org/1999/xlink" viewBox="0 0 40 40" xml:space="preserve">
<style type="text/css">.st0{clip-path:url(#SVGID_2_);fill:#FF0000;}</style>
<switch>
    <foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef xlink:href="#pgf"/></foreignObject>
    <g i:extraneous="self">
        <defs><rect id="SVGID_1_" width="20" height="20"/></defs>
        <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_"/></clipPath>
        <rect class="st0" width="40" height="40"/>
        <rect style="&st1;" width="10" height="10"/>
    </g>
</switch>
<i:pgf id="pgf"><![CDATA[traitor]]></i:pgf>
</svg>"##;

const SQUARE: &str = r#"<rect width="10" height="10"/>"#;

fn file(inner: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{inner}</svg>"#)
}

fn refusal(text: &str) -> &'static str {
    let problem = Drawing::read("a.svg", text, Shading::Bands).err();
    problem.map_or("", |problem| problem.message.key())
}

/// Of a picture of 20 pixels a side, on white.
fn pixel(text: &str, x: usize, y: usize) -> [u8; 3] {
    let artwork = Artwork::read("a.svg", text.as_bytes(), Shading::Bands).unwrap();
    let item = artwork.fitted(Rect::new(0.0, 0.0, 20.0, 20.0));
    // Larger than a sprite, which would be moved to a whole pixel.
    let raster = rasterise(&[item], (0.0, 0.0).into(), 10.0, [200, 200], Colour::WHITE);
    let start = 4 * (200 * (10 * y + 5) + 10 * x + 5);
    raster.rgba[start..start + 3].try_into().unwrap()
}

#[test]
fn files_of_inkscape_and_illustrator_are_cropped_to_their_ink_and_lose_their_notes() {
    for whole in [INKSCAPE, ILLUSTRATOR] {
        let text = without_notes("a.svg", whole).unwrap();
        assert!(whole.contains("traitor") && !text.contains("traitor"));
        let drawing = Drawing::read("a.svg", &text, Shading::Bands).unwrap();
        assert_eq!(Vec::from_iter(drawing.omissions), []);
        for text in [whole, &text] {
            assert_eq!(pixel(text, 0, 0), [0, 0, 255]);
            assert_eq!(pixel(text, 19, 19), [255, 0, 0]);
        }
    }
}

#[test]
fn a_part_is_dropped_however_it_is_hidden_unless_something_shown_needs_it() {
    let red = r#"<rect id="red" width="10" height="10" fill="red"/>"#;
    let (text, copy) = ("<text>traitor</text>", r##"<use href="#red"/>"##);
    let costly = format!("<style>{}</style>", "i{fill:red}".repeat(3000));
    let words = format!("<text>{}</text>", "<tspan/>".repeat(10_000));
    for inner in [
        format!(
            r#"{red}{costly}{words}<style>.h{{display:none}}</style><g class="h" id="traitor"/>"#
        ),
        format!(r#"{red}<style>.st0{{display:none;}}</style><g class="st0">{text}</g>"#),
        format!(r#"{red}<style>#a{{display:none}}</style><text id="a">traitor</text>"#),
        format!(r#"{red}<path style="display:none" class="traitor" d="M0 0H9"/>"#),
        format!(r#"<g visibility="hidden">{text}<g visibility="visible">{red}</g></g>"#),
        format!(r##"{red}<g display="none"><text id="a">traitor</text><use href="#a"/></g>"##),
        format!(r##"<g display="none">{red}{text}<g id="b">{copy}</g></g><use href="#b"/>"##),
    ] {
        let kept = without_notes("a.svg", &file(&inner)).unwrap();
        assert!(!kept.contains("traitor"), "{kept}");
        assert_eq!(pixel(&kept, 10, 10), [255, 0, 0], "{kept}");
    }
}

#[test]
fn clear_paint_is_no_ink_and_a_mask_cuts_by_its_light_shapes() {
    let red = r#"<rect width="10" height="10" fill="red"/>"#;
    let page = r#"<rect width="90" height="90" fill-opacity="0"/>"#;
    assert_eq!(pixel(&file(&format!("{page}{red}")), 19, 19), [255, 0, 0]);
    let masked = |shapes: &str| {
        let blue = r#"<rect width="10" height="10" fill="blue" mask="url(#m)"/>"#;
        let text = file(&format!(r#"{red}<mask id="m">{shapes}</mask>{blue}"#));
        [2, 17].map(|x| pixel(&text, x, 10))
    };
    let half = r#"<rect width="10" height="10"/><rect width="5" height="10" fill="white"/>"#;
    assert_eq!(masked(half), [[0, 0, 255], [255, 0, 0]]);
    let line = r#"<path d="M0 5H10" fill="none" stroke="white" stroke-width="10"/>"#;
    assert_eq!(masked(line), [[0, 0, 255]; 2]);
}

#[test]
fn a_shaded_line_can_lie_under_its_fill() {
    let stops = r#"<stop stop-color="blue"/><stop offset="1" stop-color="lime"/>"#;
    let square = r#"x="2" y="2" width="6" height="6" fill="red" stroke="url(#g)" stroke-width="4""#;
    let inside_the_edge = |order| {
        let shape = format!(r#"<rect {square} paint-order="{order}"/>"#);
        let text = format!(r#"<linearGradient id="g">{stops}</linearGradient>{shape}"#);
        pixel(&file(&text), 6, 10)
    };
    assert_eq!(inside_the_edge("stroke"), [255, 0, 0]);
    assert_eq!(inside_the_edge("normal")[0], 0);
}

#[test]
fn a_gradient_fills_its_shape_and_spares_its_holes() {
    let stops = r#"<stop stop-color="red"/><stop offset="1" stop-color="blue"/>"#;
    let ring = r#"<path fill="url(#g)" fill-rule="evenodd" d="M0 0H10V10H0zM6 6H8V8H6z"/>"#;
    let shaded = |kind| file(&format!(r#"<{kind} id="g">{stops}</{kind}>{ring}"#));
    let (linear, radial) = (shaded("linearGradient"), shaded("radialGradient"));
    for x in [0, 5, 10, 19] {
        let blue = (255 * (2 * x + 1) / 40) as u8;
        assert!(pixel(&linear, x, 2)[2].abs_diff(blue) < 8, "{x}");
    }
    assert!(pixel(&radial, 10, 10)[0] > 220);
    assert_eq!(pixel(&radial, 0, 0), [0, 0, 255]);
    assert_eq!(
        [&linear, &radial].map(|it| pixel(it, 14, 14)),
        [[255; 3]; 2]
    );
}

#[test]
fn an_embedded_png_is_drawn() {
    use base64::prelude::{BASE64_STANDARD, Engine};
    let data = BASE64_STANDARD.encode(png(2, 2, |_, _| [0, 128, 0]));
    let image = format!(r#"<image width="10" height="10" href="data:image/png;base64,{data}"/>"#);
    let text = without_notes("a.svg", &file(&image)).unwrap();
    assert_eq!(pixel(&text, 10, 10), [0, 128, 0]);
}

#[test]
fn what_is_not_drawn_is_named() {
    let using = |property: &str, definition: &str| {
        format!(r#"{definition}<path d="M0 0H9V9z" stroke="red" {property}="url(#a)"/>"#)
    };
    let cases = [
        (Omission::Text, "<text>Well</text>".to_owned()),
        (Omission::Link, r#"<image href="well.png"/>"#.into()),
        (Omission::Link, r#"<use href="other.svg#well"/>"#.into()),
        (
            Omission::Foreign,
            r#"<image href="data:image/gif;base64,R0lGODlh"/>"#.into(),
        ),
        (
            Omission::Animation,
            r#"<set attributeName="x" to="1"/>"#.into(),
        ),
        (
            Omission::Blending,
            format!(r#"<g style="mix-blend-mode:multiply">{SQUARE}</g>"#),
        ),
        (
            Omission::Filter,
            using("filter", r#"<filter id="a"><feGaussianBlur/></filter>"#),
        ),
        (
            Omission::Mask,
            using("mask", &format!(r#"<mask id="a">{SQUARE}</mask>"#)),
        ),
        (
            Omission::Pattern,
            using("fill", &format!(r#"<pattern id="a">{SQUARE}</pattern>"#)),
        ),
        (
            Omission::Marker,
            using(
                "marker-end",
                &format!(r#"<marker id="a">{SQUARE}</marker>"#),
            ),
        ),
    ];
    for (omission, inner) in cases {
        let whole = file(&format!("{SQUARE}{inner}"));
        for text in [without_notes("a.svg", &whole).unwrap(), whole] {
            let drawing = Drawing::read("a.svg", &text, Shading::Bands).unwrap();
            assert_eq!(Vec::from_iter(drawing.omissions), [omission], "{text}");
        }
    }
    assert_eq!(refusal(&file("<text>Well</text>")), "svg-undrawable");
    assert_eq!(refusal(&file("")), "svg-empty");
    assert_eq!(refusal("<html/>"), "svg-foreign");
    assert_eq!(refusal(&INKSCAPE[..700]), "picture-unreadable");
}

#[test]
fn a_picture_on_the_disk_is_not_opened() {
    let there = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/icons/app.svg");
    let text = file(&format!(r#"<image width="9" height="9" href="{there}"/>"#));
    assert_eq!(refusal(&text), "svg-undrawable");
    assert!(!without_notes("a.svg", &text).unwrap().contains("app.svg"));
    let entity = format!(
        r#"<!DOCTYPE svg [<!ENTITY a SYSTEM "{there}">]>{}"#,
        file("&a;")
    );
    assert_eq!(refusal(&entity), "picture-unreadable");
}

#[test]
fn a_small_file_that_would_unfold_into_a_huge_one_is_refused() {
    let levels = |count, level: &dyn Fn(usize) -> String| String::from_iter((0..count).map(level));
    let uses = levels(12, &|n| {
        let inner = format!(r##"<use href="#g{}"/>"##, n + 1).repeat(10);
        format!(r#"<g id="g{n}">{inner}</g>"#)
    });
    let clips = |count: usize, each| {
        levels(count, &|n| {
            let inner = format!(
                r#"<rect class="k{}" width="1" height="1"/>"#,
                (n + 1) % 5000
            );
            let (rule, inner) = (format!(".k{n}{{clip-path:url(#c{n})}}"), inner.repeat(each));
            format!(r#"<style>{rule}</style><clipPath id="c{n}">{inner}</clipPath>"#)
        })
    };
    let entities = levels(9, &|n| format!(r#"<!ENTITY e{} "&e{n};&e{n};">"#, n + 1));
    let deep = |depth, inner: &str| ["<g>".repeat(depth), "</g>".repeat(depth)].join(inner);
    let bombs = [
        file(&uses),
        file(&clips(12, 10)),
        file(&clips(100, 1)),
        file(r#"<clipPath id="a" clip-path="url(#b)"/><clipPath id="b" clip-path="url(#a)"/>"#),
        file(&deep(5000, SQUARE)),
        file(&deep(
            50,
            &format!("<style>a {}{{fill:red}}</style>", "g ".repeat(20)),
        )),
        file(r#"<path d="M0 0H10V10" stroke="red" stroke-dasharray="0.000001"/>"#),
        file(r#"<path d="M0 0A1e200 1e200 0 1 1 1 1"/>"#),
        format!(
            r#"<!DOCTYPE svg [<!ENTITY e0 "ha">{entities}]>{}"#,
            file("&e9;")
        ),
        format!(
            r#"<!DOCTYPE svg [<!ENTITY a "{}">]>{}"#,
            "a".repeat(9000),
            file(&"&a;".repeat(9000))
        ),
    ];
    for (index, bomb) in bombs.iter().enumerate() {
        assert_eq!(refusal(bomb), "svg-too-intricate", "{index}");
    }
    assert_eq!(refusal(&file(&deep(60, SQUARE))), "");
}
