//! Colours, spacings and fonts, by name. Nothing else in the interface spells out a colour.

use std::sync::Arc;

use egui::epaint::text::{FallbackRequest, FontInsert};
use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak,
    Frame, Margin, Panel, Shadow, Stroke, Style, TextStyle, Theme, Ui, vec2,
};

use crate::scene::{BorrowedFont, Colour, Font};

pub const GAP: f32 = 8.0;
pub const PADDING: i8 = 12;
pub const RADIUS: u8 = 6;
/// The height of a button or a field.
pub const ROW: f32 = 26.0;
pub const ICON: f32 = 18.0;
pub const LEFT_PANEL: f32 = 268.0;
pub const RIGHT_PANEL: f32 = 264.0;

pub struct Colours {
    /// Behind the map and the pages.
    pub table: Color32,
    pub bar: Color32,
    pub panel: Color32,
    /// Fields, cards, menus and dialogs.
    pub card: Color32,
    pub button: Color32,
    pub hovered: Color32,
    pub line: Color32,
    pub text: Color32,
    pub weak: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    /// Behind what is chosen.
    pub chosen: Color32,
    /// Behind the words that a search has found.
    pub found: Color32,
    pub error: Color32,
    pub warning: Color32,
    pub good: Color32,
}

/// Marks lie on the map, which is the same in both themes.
pub const MARK_SHADE: Color32 = Color32::from_rgba_premultiplied(24, 18, 12, 190);
pub const MARK_LIGHT: Color32 = Color32::WHITE;
/// Where the map is not yet drawn.
pub const BARE_PAPER: Color32 = rgb(0xc9cf9a);

const fn rgb(code: u32) -> Color32 {
    Color32::from_rgb((code >> 16) as u8, (code >> 8) as u8, code as u8)
}

const LIGHT: Colours = Colours {
    table: rgb(0xd8cfbe),
    bar: rgb(0xeee6d7),
    panel: rgb(0xf8f4eb),
    card: rgb(0xfffdf8),
    button: rgb(0xede5d5),
    hovered: rgb(0xe3d8c3),
    line: rgb(0xdacfba),
    text: rgb(0x30271f),
    weak: rgb(0x73675a),
    accent: rgb(0xa63f26),
    on_accent: rgb(0xfffaf2),
    chosen: rgb(0xf4dccb),
    found: rgb(0xf7e39a),
    error: rgb(0xb3261e),
    warning: rgb(0x9a6400),
    good: rgb(0x3e7238),
};

const DARK: Colours = Colours {
    table: rgb(0x171412),
    bar: rgb(0x201c19),
    panel: rgb(0x292420),
    card: rgb(0x322c27),
    button: rgb(0x3d362f),
    hovered: rgb(0x4a4138),
    line: rgb(0x453d35),
    text: rgb(0xefe7da),
    weak: rgb(0xaea290),
    accent: rgb(0xeb9a68),
    on_accent: rgb(0x2a190e),
    chosen: rgb(0x533927),
    found: rgb(0x6b5418),
    error: rgb(0xff8a7a),
    warning: rgb(0xe9bb55),
    good: rgb(0x93c783),
};

pub fn colours(ui: &Ui) -> &'static Colours {
    if ui.visuals().dark_mode {
        &DARK
    } else {
        &LIGHT
    }
}

pub fn colour32(colour: Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(colour.r, colour.g, colour.b, colour.a)
}

pub fn bold(size: f32) -> FontId {
    FontId::new(size, family(Font::SansBold))
}

/// For titles.
pub fn serif(size: f32) -> FontId {
    FontId::new(size, family(Font::SerifBold))
}

fn family(font: Font) -> FontFamily {
    FontFamily::Name(font.file_stem().into())
}

/// Round a bar across the window.
pub fn bar(fill: Color32) -> Frame {
    Frame::new()
        .fill(fill)
        .inner_margin(Margin::symmetric(10, 0))
}

/// Makes a panel a bar across the window.
pub fn as_bar(panel: Panel, height: f32, fill: Color32) -> Panel {
    panel.exact_size(height).frame(bar(fill))
}

/// Round a side panel.
pub fn panel(ui: &Ui) -> Frame {
    Frame::new().fill(colours(ui).panel).inner_margin(PADDING)
}

/// Round a few widgets that belong together.
pub fn card(ui: &Ui) -> Frame {
    let Colours { card, line, .. } = *colours(ui);
    let frame = Frame::new().fill(card).stroke(Stroke::new(1.0, line));
    frame.corner_radius(RADIUS + 2).inner_margin(10)
}

pub fn shadow(blur: u8) -> Shadow {
    Shadow {
        offset: [0, (blur / 4) as i8],
        blur,
        spread: 0,
        color: Color32::from_black_alpha(60),
    }
}

/// The window takes the letters that it lacks from the same fonts as the map. It asks once for each,
/// so this is called again when another font is chosen.
pub fn borrow_fonts(context: &Context) {
    let lend = |request: &FallbackRequest<'_>| {
        let file = BorrowedFont::with(request.cluster.chars().next()?)?.bytes();
        let name = format!("borrowed {:p}", file.as_ptr());
        Some(FontInsert::new(
            &name,
            FontData::from_static(file),
            Vec::new(),
        ))
    };
    context.set_font_providers(vec![Arc::new(lend)]);
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    let uses = [
        (Font::Sans, FontFamily::Proportional),
        (Font::SansBold, family(Font::SansBold)),
        (Font::SerifBold, family(Font::SerifBold)),
    ];
    for (font, family) in uses {
        let name = font.file_stem().to_owned();
        // Lato's letters sit high on their line, and would not be level with the icons.
        let tweak = FontTweak {
            y_offset_factor: if font == Font::SerifBold { 0.0 } else { 0.1 },
            ..FontTweak::default()
        };
        fonts.font_data.insert(
            name.clone(),
            Arc::new(FontData::from_static(font.bytes()).tweak(tweak)),
        );
        let first = [name, Font::Sans.file_stem().to_owned()];
        fonts
            .families
            .insert(family, [&first[..], &fallbacks].concat());
    }
    context.set_fonts(fonts);
    borrow_fonts(context);
    context.style_mut_of(Theme::Light, |style| apply_colours(style, &LIGHT));
    context.style_mut_of(Theme::Dark, |style| apply_colours(style, &DARK));
    context.options_mut(|options| {
        options.fallback_theme = Theme::Light;
        // The table of commands has these keys.
        options.zoom_with_keyboard = false;
        options.quit_shortcuts.clear();
    });
}

fn apply_colours(style: &mut Style, colours: &Colours) {
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Heading, serif(18.0)),
    ]);
    style.interaction.selectable_labels = false;
    style.interaction.tooltip_delay = 0.35;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, 6.0);
    spacing.button_padding = vec2(9.0, 4.0);
    spacing.interact_size = vec2(40.0, ROW);
    spacing.menu_margin = Margin::same(6);
    spacing.window_margin = Margin::same(PADDING);
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 6.0;
    spacing.tooltip_width = 320.0;
    spacing.combo_height = 360.0;
    spacing.scroll.dormant_handle_opacity = 0.35;
    // Or the bar would lie over the fields.
    spacing.scroll.floating_allocated_width = GAP;

    let visuals = &mut style.visuals;
    let line = Stroke::new(1.0, colours.line);
    visuals.panel_fill = colours.panel;
    visuals.window_fill = colours.card;
    visuals.window_stroke = line;
    visuals.window_shadow = shadow(28);
    visuals.popup_shadow = shadow(14);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS + 2);
    visuals.extreme_bg_color = colours.card;
    visuals.faint_bg_color = colours.bar;
    visuals.weak_text_color = Some(colours.weak);
    visuals.hyperlink_color = colours.accent;
    visuals.error_fg_color = colours.error;
    visuals.warn_fg_color = colours.warning;
    visuals.selection.bg_fill = colours.chosen;
    visuals.selection.stroke = Stroke::new(1.0, colours.accent);
    visuals.text_cursor.stroke.color = colours.accent;
    // A blinking cursor would keep the window drawing while nobody is there.
    visuals.text_cursor.blink = false;
    visuals.slider_trailing_fill = true;
    visuals.indent_has_left_vline = false;
    let widgets = &mut visuals.widgets;
    let states = [
        (&mut widgets.noninteractive, colours.panel),
        (&mut widgets.inactive, colours.button),
        (&mut widgets.hovered, colours.hovered),
        (&mut widgets.active, colours.hovered),
        (&mut widgets.open, colours.hovered),
    ];
    for (state, fill) in states {
        (state.bg_fill, state.weak_bg_fill) = (fill, fill);
        state.bg_stroke = line;
        state.fg_stroke = Stroke::new(1.4, colours.text);
        state.corner_radius = CornerRadius::same(RADIUS);
        state.expansion = 0.0;
    }
}
