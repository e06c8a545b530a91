//! Making links in the editor, and reading one at a phone's width.

use egui::{Event, Modifiers, OutputCommand, PointerButton, Pos2, Rect, vec2};
use egui::{TouchDeviceId, TouchId, TouchPhase};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

use super::Window;
use crate::editor::commands::sharing::MAKE_LINKS;
use crate::hex::Hex;
use crate::host::{Length, Memory};
use crate::lang::{Lang, Text};
use crate::model::scenario::Face;
use crate::model::{Document, Seed, Viewer};
use crate::print::tests::{reader, scenario};
use crate::publish::{self, Address, Dealing, Link};
use crate::ui::Reader;

const ADDRESS: &str = "https://example.org/maps/";

fn link(document: &Document, word: &str) -> String {
    let viewer = Viewer::named(word, document).unwrap();
    let link = Link::new(document, &viewer, Dealing::Fresh(Seed(7))).unwrap();
    link.at(&Address::new(ADDRESS).unwrap())
}

struct Phone {
    harness: Harness<'static, Reader>,
    memory: Memory,
}

impl Phone {
    fn open(link: &str) -> Phone {
        Phone::open_with(Memory::new(), link)
    }

    fn open_with(memory: Memory, link: &str) -> Phone {
        let harness = Harness::builder()
            .with_size(vec2(390.0, 800.0))
            .build_eframe(|it| Reader::new(&it.egui_ctx, memory.host(), Some(Lang::En), link));
        let mut phone = Phone { harness, memory };
        phone.settle();
        phone
    }

    fn settle(&mut self) {
        self.harness.run_steps(3);
        while self.memory.run_all(Length::Long) {
            self.harness.run_steps(2);
        }
    }

    fn click(&mut self, name: &str) {
        let named = self.harness.get_by_role_and_label(egui::Role::Button, name);
        named.click_accesskit();
        self.settle();
    }

    fn shows(&self, words: &str) -> bool {
        (self.harness.query_all_by_label_contains(words).next()).is_some()
    }

    fn spot(&self, hex: Hex) -> Pos2 {
        let editor = self.harness.state().editor();
        let spot = editor.camera.spot(editor.map().grid().centre(hex));
        self.harness.get_by_label("Map canvas").rect().min + vec2(spot.x as f32, spot.y as f32)
    }

    /// As a touch screen reports it: the first finger is also the pointer.
    fn touch(&mut self, phase: TouchPhase, fingers: &[Pos2]) {
        let events = &mut self.harness.input_mut().events;
        for (id, &pos) in (0..).zip(fingers) {
            events.push(Event::Touch {
                device_id: TouchDeviceId(0),
                id: TouchId(id),
                phase,
                pos,
                force: None,
            });
        }
        events.push(Event::PointerMoved(fingers[0]));
        if phase != TouchPhase::Move {
            events.push(Event::PointerButton {
                pos: fingers[0],
                button: PointerButton::Primary,
                pressed: phase == TouchPhase::Start,
                modifiers: Modifiers::NONE,
            });
        }
        self.harness.step();
    }

    fn slide(&mut self, from: &[Pos2], to: &[Pos2]) {
        self.touch(TouchPhase::Start, from);
        self.touch(TouchPhase::Move, from);
        self.touch(TouchPhase::Move, to);
        self.touch(TouchPhase::End, to);
        self.settle();
    }

    fn tap(&mut self, hex: Hex) {
        let spot = [self.spot(hex)];
        self.touch(TouchPhase::Start, &spot);
        self.touch(TouchPhase::End, &spot);
        self.settle();
    }
}

#[test]
fn the_map_follows_the_fingers_and_a_tap_tells_of_a_hex() {
    let document = scenario("attaque-de-nuit");
    let mut phone = Phone::open(&link(&document, "outlaws"));
    let [first, second] = ["L9", "N9"].map(|label| document.hex_labelled(label).unwrap());
    let (start, apart) = (phone.spot(first), phone.spot(second) - phone.spot(first));

    phone.slide(&[start], &[start + vec2(30.0, -40.0)]);
    let moved = phone.spot(first);
    assert!(moved.distance(start + vec2(30.0, -40.0)) < 1.0);

    let fingers = |reach| [moved - vec2(reach, 0.0), moved + vec2(reach, 0.0)];
    phone.slide(&fingers(30.0), &fingers(60.0));
    assert!(phone.spot(first).distance(moved) < 1.0);
    assert!((phone.spot(second) - moved - 2.0 * apart).length() < 1.5);
    assert!(!phone.shows("· level"));

    phone.tap(first);
    assert!(phone.shows("L9 · level"));

    phone.harness.set_size(vec2(800.0, 390.0));
    phone.settle();
    assert!(phone.shows("The story") && phone.shows("Map canvas"));
    phone.harness.set_size(vec2(390.0, 800.0));
    phone.settle();
    assert!(!phone.shows("The story") && phone.shows("Map canvas"));
}

#[test]
fn a_player_reads_his_own_orders_and_nothing_runs_off_the_screen() {
    let mut document = scenario("attaque-de-nuit");
    for side in &mut document.scenario_mut().sides {
        side.orders = Text::new(Lang::En, format!("Orders of the {}", side.id));
    }
    let mut phone = Phone::open(&link(&document, "outlaws"));
    phone.click("Briefing");
    assert!(phone.shows("Orders of the outlaws") && !phone.shows("Orders of the villagers"));
    for part in ["Briefing", "Kit", "Map", "Forces"] {
        phone.click(part);
        let rects = phone.harness.query_all_by_role(egui::Role::Label);
        let all = rects.fold(Rect::NOTHING, |all, label| all.union(label.rect()));
        assert!(all.min.x >= 0.0 && all.max.x <= 390.0, "{part}: {all:?}");
    }
    for (_, unit) in document.scenario.units() {
        assert!(phone.shows(unit.name.get(Lang::En)));
    }
}

#[test]
fn turned_markers_outlive_the_page_until_they_are_all_turned_back() {
    const AGAIN: &str = "Start again…";
    let other = link(&scenario("attaque-de-nuit"), "public");
    let link = link(&scenario("colenso"), "solo");
    let mut phone = Phone::open(&link);
    assert!(!phone.shows(AGAIN));
    phone.tap(phone.harness.state().editor().shown().markers()[0].hex);

    let phone = Phone::open_with(phone.memory, &other);
    assert!(!phone.shows(AGAIN));
    let mut phone = Phone::open_with(phone.memory, &link[ADDRESS.len()..]);
    phone.click(AGAIN);
    phone.click("Cancel");
    phone.click(AGAIN);
    phone.click("Turn them all face down");
    assert!(!Phone::open_with(phone.memory, &link).shows(AGAIN));
}

#[test]
fn a_solo_player_turns_one_marker_at_a_time_and_his_kit_has_the_same_deal() {
    let link = link(&scenario("colenso"), "solo");
    let (mut document, _) = publish::read_link(&link).unwrap();
    let mut phone = Phone::open(&link);
    let is_number = |face: &Option<Face>| matches!(face, Some(Face::Number { .. }));
    let marker = (document.markers().into_iter()).rfind(|marker| is_number(&marker.face));
    let marker = marker.unwrap();
    let Some(Face::Number { stands, .. }) = marker.face else {
        unreachable!()
    };
    let shown = phone.harness.state().editor().shown().markers();
    assert!(shown.iter().all(|marker| marker.face.is_none()));

    phone.tap(marker.hex);
    assert!(phone.shows(&format!("Marker {}: {stands} stand", marker.letter)));
    phone.click("Turn it face down");
    assert!(phone.shows(&format!("Marker {}: face down", marker.letter)));

    phone.click("Kit");
    phone.click("Download the kit");
    phone.settle();
    phone.harness.key_press(egui::Key::Enter);
    phone.settle();
    let host = phone.memory.host();
    let written = host.entries(Memory::DOCUMENTS.as_ref()).unwrap();
    let key = |bytes: &[u8]| {
        reader::read(bytes)
            .iter()
            .map(|it| it.text())
            .collect::<Vec<_>>()
    };
    (document.scenario_mut().markers.iter_mut()).for_each(|set| set.blind = false);
    let request = publish::Request {
        format: publish::Format::Pdf,
        online: Default::default(),
        readers: publish::Readers::One(Viewer::Solo),
        dealing: Dealing::Fresh(Seed(0)),
        settings: Default::default(),
        lang: Lang::En,
        naming: Default::default(),
    };
    let (plan, mut kit) = (publish::plan(&document, &request).unwrap(), Vec::new());
    (plan.write(&plan.outputs[0], &mut kit, &|_| Ok(()))).unwrap();
    assert_eq!(key(&host.read(&written[0].path).unwrap()), key(&kit));
}

#[test]
fn the_page_of_a_link_that_was_cut_short_says_so() {
    let phone = Phone::open(&link(&scenario("telisse"), "public")[..2000]);
    assert!(phone.shows("This link was cut short"));
}

#[test]
fn the_address_is_asked_once_and_a_copied_link_opens_when_pasted() {
    let mut window = Window::of("attaque-de-nuit");
    let document = window.document().clone();
    let name = Viewer::Side("outlaws".into()).name(&document);
    window.editor_mut().run(&MAKE_LINKS);
    window.settle();
    window.type_in("Address", ADDRESS);
    let button = format!("Copy the link ({})", name.get(Lang::En));
    window.widget(&button).click_accesskit();
    window.harness.step();
    let commands = &window.harness.output().platform_output.commands;
    let copied = link(&document, "outlaws");
    assert!(commands.contains(&OutputCommand::CopyText(copied.clone())));
    let kept = crate::store::link_address(&window.memory.host());
    assert_eq!(kept, Address::new(ADDRESS).ok());
    window.click("Close");

    window.harness.event(Event::Paste(copied));
    window.settle();
    let reader = window.harness.state().reader.as_ref().unwrap();
    assert_eq!(reader.editor().viewer().word(), "outlaws");
    window.click("Back to the editor");
    assert!(window.harness.state().reader.is_none() && *window.document() == document);
}

#[test]
fn a_view_too_large_for_a_link_is_offered_as_its_player_s_pack() {
    let mut document = scenario("attaque-de-nuit");
    let mut dice = Seed(1).dice(0);
    let noise = image::RgbImage::from_fn(160, 160, |_, _| {
        image::Rgb([(); 3].map(|()| dice.below(256) as u8))
    });
    let mut png = std::io::Cursor::new(Vec::new());
    noise.write_to(&mut png, image::ImageFormat::Png).unwrap();
    let unit = std::sync::Arc::make_mut(&mut document.scenario_mut().sides[0].units[0]);
    unit.portrait = Some(crate::model::ArtFile::new("face.png", png.into_inner()));
    let outlaws = Viewer::Side("outlaws".into());
    let name = outlaws.name(&document);
    let mut window = Window::showing(document);
    window.editor_mut().run(&MAKE_LINKS);
    window.settle();
    assert!(window.shows("too large for a link"));
    let make = crate::lang::msg!("pack-go").text(Lang::En);
    window.click(&format!("{make} ({})", name.get(Lang::En)));
    assert!(window.shows("Share as a pack"));
    assert_eq!(window.editor().sharing.draft.viewer, outlaws);
}

#[test]
fn with_no_address_a_link_opens_in_castrale_and_a_player_can_be_sent_his_kit() {
    let mut window = Window::of("attaque-de-nuit");
    let name = Viewer::Side("outlaws".into()).name(window.document());
    let name = name.get(Lang::En);
    window.editor_mut().printing.settings.set_printer(false);
    window.editor_mut().run(&MAKE_LINKS);
    window.settle();
    (window.widget(&format!("Copy the link ({name})"))).click_accesskit();
    window.harness.step();
    let commands = window.harness.output().platform_output.commands.clone();
    let [OutputCommand::CopyText(copied)] = &commands[..] else {
        panic!("{commands:?}");
    };
    assert_eq!(publish::read_link(copied).unwrap().1.word(), "outlaws");

    window.click(&format!("Kit as a PDF… ({name})"));
    window.key(egui::Key::Enter);
    let written = window.memory.host().entries(Memory::DOCUMENTS.as_ref());
    let [kit] = &written.unwrap()[..] else {
        panic!("one file was asked for");
    };
    assert!(kit.path.to_string_lossy().ends_with("outlaws.pdf"));
    assert_eq!(window.editor().print_readers(), publish::Readers::Table);
}
