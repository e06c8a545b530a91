//! Round trips of documents made by chance. Each struct is built with all its fields named, so a
//! new field does not compile until it is tried here too.

use std::sync::Arc;

use super::tests::reopen;
use super::write;
use crate::analysis::tests::sketch::{Sketch, any};
use crate::edit::{self, boards};
use crate::geom::Mm;
use crate::hex::{Dir, DirSet, Doubled};
use crate::lang::Text;
use crate::model::origin::{
    BoardKind, BoardRequest, Climate, Joins, Landmark, Origin, Relief, SeamCrossing, Stage,
    StageRoll, Woods,
};
use crate::model::recipe::*;
use crate::model::scan::tests::{png, with_scan};
use crate::model::scenario::*;
use crate::model::*;
use crate::rules::{
    Advantage, Cost, Cover, Layer, Palette, Ruleset, Scores, Slot, TerrainRef, Wardrobe,
};
use crate::scene::Colour;

struct Generator {
    dice: Dice,
    rules: Arc<Ruleset>,
    places: Vec<Place>,
}

impl Generator {
    fn any<T>(&mut self, all: impl IntoIterator<Item = T>) -> T {
        any(&mut self.dice, all)
    }

    fn flag(&mut self) -> bool {
        self.any([true, false])
    }

    fn maybe<T>(&mut self, make: impl FnOnce(&mut Self) -> T) -> Option<T> {
        self.flag().then(|| make(self))
    }

    fn some<T, All: FromIterator<T>>(&mut self, mut make: impl FnMut(&mut Self) -> T) -> All {
        (0..self.any(0..4)).map(|_| make(self)).collect()
    }

    fn words(&mut self) -> String {
        let awkward = [
            "été",
            " ",
            "\"",
            "\\",
            "'",
            "\n",
            "// ",
            "\u{a0}",
            "),",
            "format: 9",
            "漢",
        ];
        self.some(|chance| chance.any(awkward))
    }

    fn text(&mut self) -> Text {
        let (fr, en) = (self.words(), self.words());
        Text { fr, en }
    }

    fn art(&mut self) -> ArtFile {
        let drawing = "<svg>\r\n// <path d='M0 0H9V9z' id=\"),\\\"/></svg>".into();
        let bytes = self.any([drawing, png(2, 2, |_, _| [7; 3]), png(1, 1, |_, _| [0; 3])]);
        ArtFile::new(self.words(), bytes)
    }

    fn place(&mut self) -> Place {
        self.places[self.dice.below(self.places.len())]
    }

    fn terrain(&mut self) -> TerrainRef {
        self.any(self.rules.clone().terrains_and_variants())
    }

    fn side_id(&mut self) -> SideId {
        self.any(["a", "b"]).into()
    }

    fn unit_id(&mut self) -> UnitId {
        UnitId(self.any(1..=6))
    }

    fn scores(&mut self) -> Scores {
        Scores {
            attack: self.any(0..20),
            defence: self.any(0..20),
            movement: self.any(0..20),
        }
    }

    fn board(&mut self) -> Board {
        let sketch = Sketch::jumble(&self.rules.id.0, (7, 5), &mut self.dice);
        let mut document = sketch.0;
        let hexes = Vec::from_iter(document.frame().hexes());
        let hex = |chance: &mut Self| chance.any(hexes.iter().copied());
        for _ in 0..3 {
            let own = OwnValues {
                foot: self.maybe(|chance| Cost::Points(chance.any(1..9))),
                mounted: self.maybe(|_| Cost::Impassable),
                cover: self.maybe(|_| Cover::Total),
                advantage: self.maybe(|_| Advantage::default()),
                class: self.terrain().class,
                note: self.text(),
            };
            let (links, level) = (
                DirSet::such_that(|_| self.flag()),
                Level::new(self.any(-2..3)),
            );
            document.change_cell(hex(self), |cell| {
                cell.own = Some(own.into());
                for feature in &mut cell.features {
                    let (terrain, facing) = (feature.terrain.clone(), Some(Dir::ALL[1]));
                    *feature = Feature {
                        terrain,
                        facing,
                        links: Some(links),
                        level: Some(level),
                    };
                }
            });
        }
        if let Some(floor) = self.rules.first_of(Layer::Floor) {
            let mut building = Building {
                id: BuildingId(0),
                number: 0,
                name: self.text(),
                kind: self.any(BuildingKind::ALL),
                material: self.any([Material::Wood, Material::Stone]),
                outline: self.any([Outline::Straight, Outline::Round]),
                furnishing: Furnishing {
                    purpose: self.any([None, Some(Purpose::Inn), Some(Purpose::Empty)]),
                    culture: self.any([None, Some(Culture::Japanese)]),
                },
                floor,
                rooms: vec![[hexes[0], hexes[1]].into(), [hexes[2]].into()],
                storeys: Default::default(),
            };
            for (number, roof) in [(-1, false), (1, false), (2, self.flag())] {
                let storey = crate::hex::Storey::new(number).unwrap();
                let rooms = vec![[hexes[0].on(storey)].into(), [hexes[1].on(storey)].into()];
                let mut plan = StoreyPlan {
                    rooms,
                    features: Default::default(),
                    roof,
                };
                for _ in 0..6 {
                    let mut feature = Feature::new(self.terrain());
                    feature.facing = self.maybe(|chance| chance.any(Dir::ALL));
                    plan.put(hexes[self.any(0..2)].on(storey), feature);
                }
                building.storeys.insert(storey, plan);
            }
            edit::add_building(&mut document, building);
        }
        let painted = document.boards.remove(0).board;
        let caption = |chance: &mut Self| Caption {
            hex: hex(chance),
            text: chance.text(),
            private: chance.flag(),
        };
        let step = |chance: &mut Self| {
            let near = Siting::Near(hex(chance));
            let site = chance.any([
                Siting::Anywhere,
                Siting::Summit,
                Siting::Foot,
                Siting::Enclosed,
                near,
            ]);
            Step {
                id: StepId(chance.any(1..99)),
                enabled: chance.flag(),
                action: chance.action(site),
            }
        };
        let origin = |chance: &mut Self| Origin {
            request: BoardRequest {
                kind: chance.any(BoardKind::ALL),
                size: chance.maybe(|chance| (chance.any(9..99), chance.any(9..99))),
                relief: chance.maybe(|chance| chance.any(Relief::ALL)),
                woods: chance.maybe(|chance| chance.any(Woods::ALL)),
                climate: chance.any(Climate::ALL),
                landmarks: chance.some(|chance| (chance.any(Landmark::ALL), chance.flag())),
            },
            seed: Seed(chance.any(0..99)),
            frame: painted.frame,
            rolls: Stage::ALL.map(|_| StageRoll {
                number: chance.any(0..9),
                spared: chance.some(hex),
            }),
            joins: Joins {
                edges: chance.some(|chance| chance.any(crate::hex::Edge::ALL)),
                crossings: chance
                    .some(|c| (hex(c), c.any([SeamCrossing::Road, SeamCrossing::Sea]))),
            },
            name: chance.text(),
            captions: chance.some(caption),
        };
        let recipe = |chance: &mut Self| Recipe {
            origin: chance.maybe(origin),
            base: Board::blank(&chance.rules, painted.frame).layout,
            seed: Seed(chance.any(0..99)),
            steps: chance.some(step),
            result: painted.layout.clone(),
            painted: chance.some(hex),
            rebuilt: chance.some(|chance| BuildingId(chance.any(1..9))),
        };
        Board {
            template: self.words().as_str().into(),
            name: self.text(),
            frame: painted.frame,
            border: painted.border,
            sheets: (self.any(1..3), self.any(1..3)),
            sides: [(); 4].map(|()| self.words()),
            palette: self.any([Palette::Temperate, Palette::Winter]),
            layout: painted.layout.clone(),
            captions: Arc::new(self.some(caption)),
            props: Arc::new(self.some(|chance| Prop {
                file: chance.art(),
                hex: hex(chance),
                offset: (chance.any(-40..40), chance.any(-40..40)),
                size: chance.any([10, 80, 2000]),
                turn: chance.any(0..360),
                mirrored: chance.flag(),
                private: chance.flag(),
            })),
            recipe: self.maybe(recipe).map(Arc::new),
            scan: self.maybe(|chance| Scan {
                file: with_scan().boards.remove(0).board.scan.unwrap().file,
                pins: vec![scan::Pin {
                    hex: hex(chance),
                    pixel: (1.0, 2.0).into(),
                }],
                purpose: chance.any([ScanPurpose::Tracing, ScanPurpose::Picture]),
            }),
        }
    }

    fn action(&mut self, site: Siting) -> Action {
        let (terrain, other) = (self.terrain(), self.terrain());
        match self.any(0..6) {
            0 => Action::Replace {
                old: terrain,
                new: other,
            },
            1 => Action::Remove(terrain),
            2 => Action::Build(BuildingPlan {
                kind: self.any(BuildingKind::ALL),
                material: Material::Stone,
                outline: self.any([Outline::Straight, Outline::Round]),
                site,
            }),
            3 => Action::Ring {
                one_gate: self.flag(),
                round: Boundary::Terrain(other),
                terrain,
            },
            4 => Action::Hill {
                site,
                heading: Heading::Down,
                length: self.any(Action::HILL_LENGTHS),
            },
            _ => Action::Scatter(Scatter {
                die: 6,
                points: 2,
                prices: vec![(terrain, 3)],
                clump: 4,
                site,
            }),
        }
    }

    fn unit(&mut self, id: u32) -> Unit {
        let forces = &self.rules.clone().forces;
        let kind = if !forces.equipment.is_empty() && self.flag() {
            UnitKind::Equipment(self.any(&forces.equipment).id.clone())
        } else if self.rules.game.has_people() {
            UnitKind::Person(Person {
                type_id: self.any(&forces.person_types).id.clone(),
                armour: self.any(&forces.person_types).armour,
                missile: self.text(),
                healthy: self.scores(),
                wounded: self.scores(),
                stunned: self.any(0..9),
                mounted: self.any(&forces.person_types).mounted,
            })
        } else if self.flag() {
            UnitKind::Troops {
                profile: self.any(&forces.profiles).id.clone(),
                stands: self.any(1..9),
            }
        } else {
            UnitKind::Leader {
                bonus: self.any(0..4),
            }
        };
        let rides = matches!(&kind, UnitKind::Person(person) if person.mounted.is_some());
        let rides = rides || matches!(kind, UnitKind::Equipment(_));
        Unit {
            id: UnitId(id),
            name: self.text(),
            kind,
            at: self.maybe(|chance| Position {
                place: chance.place(),
                rear: rides.then(|| chance.place()),
            }),
            hidden: self.flag(),
            asleep: self.flag(),
            points: self.maybe(|chance| chance.any(0..99)),
            looks: Looks {
                roll: self.any(0..3),
                chosen: self.some(|chance| {
                    let slot = chance.any(Slot::ALL);
                    (slot, chance.any(Wardrobe::get().choices("", slot)).into())
                }),
            },
            portrait: self.maybe(|chance| {
                crate::model::ArtFile::new(chance.words(), png(2, 2, |_, _| [7; 3]))
            }),
        }
    }

    fn side(&mut self, id: &str, units: [u32; 3]) -> Side {
        let profile = self
            .rules
            .forces
            .profiles
            .first()
            .map(|profile| profile.id.clone());
        Side {
            id: id.into(),
            name: self.text(),
            colour: self.any([Colour::BLACK, Colour::WHITE]),
            deploys: self.any(1..4),
            units: units.map(|id| Arc::new(self.unit(id))).into(),
            splits: Vec::from_iter(profile.map(|profile| Split {
                profile,
                most: self.any(1..9),
            })),
            name_chits: self.flag(),
            fills_houses: self.flag(),
            setup_sheet: self.flag(),
            budget: self.maybe(|chance| chance.any(1..999)),
            orders: self.text(),
        }
    }

    fn zone(&mut self) -> Zone {
        let arrivals = [
            Arrival::Turn(3),
            Arrival::Table("table".into()),
            Arrival::Event(self.text()),
        ];
        let late = Role::Reinforcement {
            units: self.some(Self::unit_id),
            arrival: self.any(arrivals),
        };
        Zone {
            name: self.text(),
            side: self.maybe(Self::side_id),
            role: self.any([
                Role::Deployment,
                Role::Entry,
                late,
                Role::Objective,
                Role::Sector,
            ]),
            places: Arc::new(self.some(Self::place)),
            secret: self.flag(),
            planned: self.maybe(|chance| chance.any(1..9)),
        }
    }

    fn markers(&mut self) -> MarkerSet {
        let face = |chance: &mut Self| {
            let number = Face::Number {
                stands: chance.any(1..5),
                unit: chance.maybe(Self::unit_id),
            };
            let faces = [
                Face::Unit(chance.unit_id()),
                number,
                Face::Words(chance.text()),
                Face::Decoy,
            ];
            chance.any(faces)
        };
        let (places, pool): (Vec<Place>, Vec<Face>) = (self.some(Self::place), self.some(face));
        let by_hand = Deal::ByHand(places.iter().copied().zip(pool.clone()).collect());
        MarkerSet {
            side: self.side_id(),
            places: places.into_iter().collect(),
            pool,
            deal: self.any([Deal::Unknown, Deal::Seeded(Seed(u64::MAX)), by_hand]),
            reveal: self.any(0..9),
            blind: self.flag(),
        }
    }

    fn table(&mut self) -> DiceTable {
        let loot = Loot {
            side: self.maybe(Self::side_id),
            room_dice: 1,
            control_dice: 2,
            prisoner_dice: 3,
            silver_tenths: self.any(10..60),
            bronze_per_survivor: 4,
            silver_per_dead: 5,
        };
        let rolls = [
            Roll::Easing { first: 5, step: 1 },
            Roll::Cumulative { total: 11 },
            Roll::Activation {
                side: self.maybe(Self::side_id),
                steps: vec![ActivationStep {
                    losses: 0,
                    at_most: 3,
                }],
            },
            Roll::Loot(loot),
            Roll::Grid(Grid {
                dice: 1,
                across: Text::default(),
                columns: vec!["1:1".into(), String::new()],
                rows: vec![GridRow {
                    from: 1,
                    to: 3,
                    cells: vec!["\"A\"".into(), "é".into()],
                }],
            }),
            Roll::Lookup {
                dice: 2,
                outcomes: vec![Outcome {
                    from: 2,
                    to: 12,
                    text: self.text(),
                }],
            },
        ];
        DiceTable {
            id: "table".into(),
            name: self.text(),
            note: self.text(),
            die: self.any([6, 10]),
            roll: self.any(rolls),
        }
    }

    fn goal(&mut self) -> Goal {
        let award = |chance: &mut Self| {
            let crossing = Feat::Crossing {
                over: chance.terrain().id.clone(),
                by: chance.maybe(|chance| chance.terrain().id.clone()),
            };
            let feat = chance.any([
                crossing,
                Feat::Objective,
                Feat::Elimination,
                Feat::Other { times: 2 },
            ]);
            Award {
                name: chance.text(),
                points: chance.any(1..9),
                feat,
            }
        };
        if self.flag() {
            return Goal::Deed(self.deed());
        }
        match self.flag() {
            true => Goal::Hold {
                side: self.maybe(Self::side_id),
                count: self.any(1..9),
            },
            false => Goal::Points {
                side: self.side_id(),
                needed: self.any(1..9),
                awards: self.some(award),
            },
        }
    }

    fn deed(&mut self) -> Deed {
        let (unit, by) = (self.unit_id(), self.maybe(Self::words));
        let tasks = [
            DeedTask::Kill(unit),
            DeedTask::Capture(unit),
            DeedTask::Protect(unit),
            DeedTask::CarryOff {
                thing: unit,
                by: by.clone(),
            },
            DeedTask::Escape {
                unit,
                by: by.clone(),
            },
            DeedTask::Leave { count: 2, by },
            DeedTask::HoldOut { turn: 7 },
            DeedTask::Breach(self.maybe(Self::place)),
        ];
        Deed {
            side: self.side_id(),
            task: self.any(tasks),
            grade: self.any(Grade::ALL),
            secret: self.flag(),
        }
    }

    fn campaign(&mut self) -> Campaign {
        Campaign {
            title: self.text(),
            chapter: self.any(1..9),
            sequels: self.some(|chance| Sequel {
                winner: chance.maybe(Self::side_id),
                chapter: chance.maybe(|chance| chance.any(1..9)),
                note: chance.text(),
            }),
            games: self.some(|chance| PlayedGame {
                title: chance.text(),
                winner: chance.maybe(Self::side_id),
                casualties: chance.some(|chance| Casualty {
                    side: "gone".into(),
                    name: chance.text(),
                    fate: chance.any(Fate::ALL),
                    unhurt: chance.some(Self::scores),
                }),
                coins: chance.some(|chance| (chance.side_id(), chance.any(0..99))),
            }),
        }
    }

    fn secret(&mut self) -> Secret {
        let facts = [
            Fact::UnknownUnit(self.unit_id()),
            Fact::Traitor(self.unit_id()),
            Fact::Trap {
                name: self.text(),
                at: self.maybe(Self::place),
            },
            Fact::HiddenDoor(self.maybe(|chance| [chance.place(), chance.place()])),
        ];
        Secret {
            fact: self.any(facts),
            known_to: self.maybe(Self::side_id),
            note: self.text(),
        }
    }

    fn scenario(&mut self) -> Scenario {
        let arms = Vec::from_iter(self.rules.forces.profiles.iter().map(|profile| profile.arm));
        Scenario {
            sides: vec![self.side("a", [3, 1, 2]), self.side("b", [4, 6, 5])],
            solo: self.maybe(Self::side_id),
            zones: self.some(Self::zone),
            patrols: self.some(|chance| Patrol {
                name: chance.text(),
                side: chance.side_id(),
                sentry: chance.maybe(Self::unit_id),
                path: chance.some(Self::place),
                closed: chance.flag(),
                sight: chance.any(0..20),
                secret: chance.flag(),
            }),
            markers: self.some(Self::markers),
            concealed: self.some(|chance| Concealed {
                place: chance.place(),
                terrain: chance.terrain(),
                known_to: chance.maybe(Self::side_id),
            }),
            briefing: Briefing {
                story: self.text(),
                setup: self.text(),
                turns: self.maybe(|chance| chance.any(1..30)),
                rules: self.some(|chance| SpecialRule {
                    title: chance.text(),
                    text: chance.text(),
                    optional: chance.flag(),
                }),
                victory: self.text(),
                credits: self.text(),
                notes: self.text(),
                pictures: self.some(|chance| {
                    crate::model::ArtFile::new(chance.words(), png(2, 2, |_, _| [9; 3]))
                }),
            },
            goals: self.some(Self::goal),
            secrets: self.some(Self::secret),
            campaign: self.maybe(Self::campaign),
            sight_limits: self.some(|chance| SightLimit {
                cause: chance.any([Gloom::Night, Gloom::Fog]),
                hexes: chance.any(0..9),
                from: chance.any(0..4),
                until: chance.maybe(|chance| chance.any(0..9)),
            }),
            barriers: Vec::from_iter(arms.into_iter().take(2).map(|arm| Barrier {
                arm,
                terrain: self.terrain().id.clone(),
                except: self.some(|chance| chance.terrain().id.clone()),
            })),
            tables: vec![self.table()],
            tokens: self.some(|chance| Token {
                name: chance.text(),
                figure: chance.words(),
                picture: chance.maybe(Self::art),
                count: chance.any(0..9),
                side: chance.maybe(Self::side_id),
                terrain: chance.maybe(|chance| chance.terrain().id.clone()),
            }),
        }
    }

    fn document(&mut self) -> Document {
        let mut map = Document::of_board(self.rules.clone(), self.board());
        let second = boards::lay_board(&mut map, self.board(), Doubled::new(99, 0)).unwrap();
        if self.flag() {
            boards::turn_board(&mut map, second).unwrap();
        }
        let buildings = map.buildings();
        self.places = map
            .frame()
            .hexes()
            .chain(buildings.iter().flat_map(|(_, b)| b.storey_hexes()))
            .filter_map(|hex| map.place(hex))
            .collect();
        let accepted = |chance: &mut Self| Accepted {
            code: chance.words(),
            subject: chance.words(),
            places: chance.some(Self::place),
        };
        Document {
            title: self.text(),
            about: self.text(),
            authorship: Authorship {
                authors: self.some(Self::words),
                licence: self.words(),
            },
            rules: self.rules.clone(),
            hex_size: Mm(self.any([5.0, 22.5, 200.0])),
            art_seed: Seed(self.any([0, 7, u64::MAX])),
            decoration: self.any([Decoration::Full, Decoration::Sparse, Decoration::Off]),
            symbols: Arc::new(self.some(|chance| (chance.terrain().spelling(), chance.art()))),
            boards: map.boards,
            scenario: Arc::new(self.scenario()),
            accepted: Arc::new(self.some(accepted)),
        }
    }
}

#[test]
fn a_generated_document_and_each_of_its_views_come_back_the_same() {
    for (seed, rules) in (0..60).zip(Ruleset::all_bundled().iter().cycle()) {
        let (dice, rules, places) = (Seed(seed).dice(0), rules.clone(), Vec::new());
        let whole = Generator {
            dice,
            rules,
            places,
        }
        .document();
        for viewer in Viewer::all(&whole) {
            let view = View::new(&whole, viewer);
            let text = write(view.document()).unwrap();
            assert!(!super::has_comments(text.as_bytes()), "seed {seed}");
            let read = reopen(&text).unwrap_or_else(|problem| panic!("seed {seed}: {problem:?}"));
            assert_eq!(read.scenario, view.document().scenario, "seed {seed}");
            assert_eq!(read.boards, view.document().boards, "seed {seed}");
            assert!(read == *view.document(), "seed {seed}");
        }
    }
}
