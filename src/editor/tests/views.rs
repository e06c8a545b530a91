//! What is kept off the screen: hidden layers, and secrets.

use super::{drag, editing, hex};
use crate::editor::{Layers, Stratum};

#[test]
fn hiding_layers_step_by_step_is_the_same_as_hiding_them_afresh() {
    let (mut editor, _folder) = editing("village");
    let layers = Layers {
        hidden: [Stratum::Ways, Stratum::Buildings].into(),
        ..Layers::default()
    };
    let whole = editor.document().clone();
    let veiled = layers.veiled(&whole, None);
    let stroke = [hex(&editor, "A9"), hex(&editor, "Z9")];
    drag(&mut editor, &stroke);
    let afresh = layers.veiled(editor.document(), None);
    assert_eq!(
        layers.veiled(editor.document(), Some((&whole, &veiled))),
        afresh
    );
    assert!(afresh.buildings().is_empty());
    assert_eq!(afresh.cell(stroke[0]).unwrap().features.len(), 1);
}
