//! Lining a scan up: a click on a hex's centre in the picture, then one on that hex of the grid.

use crate::editor::{Command, Editor, FileKind, Mark, Pointer, Tool, Workspace, file_name};
use crate::geom::Point;
use crate::lang::{Message, Result, msg};
use crate::model::{Board, BoardId, Scan, ScanFile};
use crate::scene::Colour;

pub static SCAN: Command =
    Command::tool(|| msg!("tool-scan"), "scan", || Box::<Pinning>::default())
        .within(Workspace::Map);

const PIN: Colour = Colour::hex(0xe0245e);
/// A press that moves this far, in hexes, has dragged its point to a hex.
const DRAG: f64 = 0.3;

#[derive(Default)]
struct Pinning {
    held: Option<PendingPin>,
}

/// A point of the picture that waits for its hex.
#[derive(Clone, Copy)]
struct PendingPin {
    board: BoardId,
    pixel: Point,
    on_map: Point,
}

impl Tool for Pinning {
    fn hint(&self, editor: &Editor) -> Message {
        match (&editor.board().board.scan, self.held) {
            (None, _) => msg!("scan-hint-none"),
            (Some(_), None) => msg!("scan-hint-point"),
            (Some(_), Some(_)) => msg!("scan-hint-hex"),
        }
    }

    fn press(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        if let Some(held) = self.held.take() {
            return pin(editor, held, at);
        }
        let placement = editor.board();
        let Some(scan) = &placement.board.scan else {
            return Ok(());
        };
        let on_board = placement.board_to_map(editor.map().grid()).inverse() * at.point;
        let pixel = scan.projection(&placement.board).apply(on_board);
        if !scan.file.frame().contains(pixel) {
            return Err(msg!("scan-off-picture").into());
        }
        self.held = Some(PendingPin {
            board: placement.id,
            pixel,
            on_map: at.point,
        });
        Ok(())
    }

    fn release(&mut self, editor: &mut Editor, at: Pointer) -> Result<()> {
        let least = DRAG * editor.map().grid().across.0;
        let dragged = self
            .held
            .take_if(|held| held.on_map.distance(at.point) > least);
        dragged.map_or(Ok(()), |held| pin(editor, held, at))
    }

    fn marks(&self, editor: &Editor, at: Option<Pointer>) -> Vec<Mark> {
        let (placement, grid) = (editor.board(), editor.map().grid());
        let pins = placement.board.scan.iter().flat_map(|scan| &scan.pins);
        let hexes: Vec<_> = pins.map(|pin| placement.motion().hex(pin.hex)).collect();
        let mut marks = Vec::from_iter(hexes.iter().map(|&hex| Mark::Dot(grid.centre(hex), PIN)));
        marks.push(Mark::area(hexes, PIN.alpha(0.0)));
        if let Some(held) = self.held {
            marks.push(Mark::Dot(held.on_map, PIN));
            if let Some(at) = at {
                marks.push(Mark::Line(vec![held.on_map, grid.centre(at.hex)], PIN));
                marks.push(Mark::area([at.hex], Mark::SELECTED));
            }
        }
        marks
    }
}

fn pin(editor: &mut Editor, held: PendingPin, at: Pointer) -> Result<()> {
    let placement = editor.document().placement(held.board);
    let placement = placement.filter(|placement| placement.frame().contains(at.hex));
    let hex = placement.ok_or(msg!("scan-off-board"))?.local(at.hex);
    editor.extend(msg!("undo-scan-pin"), |document| {
        let scan = (document.placement_mut(held.board)).and_then(|p| p.board.scan.as_mut());
        scan.into_iter().for_each(|scan| scan.pin(hex, held.pixel));
        Ok(())
    })
}

impl Editor {
    pub fn change_scanned_board(
        &mut self,
        id: BoardId,
        name: Message,
        change: impl FnOnce(&mut Board),
    ) {
        self.edit(name, |document| {
            if let Some(placement) = document.placement_mut(id) {
                change(&mut placement.board);
            }
            let scans = document.boards.iter().flat_map(|p| &p.board.scan);
            ScanFile::check_together(scans.map(|scan| &*scan.file))
        });
    }

    pub fn choose_scan(&mut self) {
        let kind = FileKind::new(msg!("kind-scan"), &["png", "jpg", "jpeg"]);
        let (id, opening) = (self.board().id, self.opening());
        self.choose_to_open(msg!("choose-scan"), kind, move |editor, path| {
            let name = file_name(&path);
            editor.start_job(
                msg!("job-open", name = &name),
                |host, _| async move {
                    let file = ScanFile::new(name, host.read(&path)?);
                    let decoded = file.and_then(|file| file.picture().map(|_| file));
                    decoded.map_err(|problem| problem.in_file(&path))
                },
                move |editor, file| {
                    if editor.opening() == opening {
                        let lay = |board: &mut Board| board.scan = Some(Scan::new(file));
                        editor.change_scanned_board(id, msg!("undo-scan-load"), lay);
                    }
                    Ok(())
                },
            );
            Ok(())
        });
    }
}
