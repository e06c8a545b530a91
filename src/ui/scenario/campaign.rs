//! The scenario's place in a campaign, and where each result leads.

use egui::Ui;

use super::fields::{self, list_field, or_none, side_choices};
use crate::lang::{Text, msg};
use crate::model::scenario::{Campaign, Scenario, Sequel};
use crate::ui::widgets::{self, tick};

pub fn show(ui: &mut Ui, scenario: &mut Scenario, title: &Text) {
    fields::explained(ui, msg!("campaign-heading"));
    let mut is_chapter = scenario.campaign.is_some();
    if tick(ui, msg!("campaign-is-chapter"), &mut is_chapter) {
        scenario.campaign = is_chapter.then(|| Campaign::beginning(title.clone()));
    }
    let Some(campaign) = &mut scenario.campaign else {
        return;
    };
    let chapters = || 1..=Campaign::MOST_CHAPTERS;
    fields::name_field(ui, msg!("campaign-title"), &mut campaign.title);
    fields::number_field(
        ui,
        msg!("campaign-chapter"),
        &mut campaign.chapter,
        chapters(),
    );
    let following = (campaign.chapter + 1).min(Campaign::MOST_CHAPTERS);
    let winners = or_none(
        ui,
        msg!("campaign-otherwise"),
        side_choices(ui, &scenario.sides),
    );
    fields::cards(
        ui,
        &mut campaign.sequels,
        |_| msg!("campaign-next"),
        |ui, sequel| {
            list_field(
                ui,
                msg!("campaign-winner"),
                &mut sequel.winner,
                winners.clone(),
            );
            ui.horizontal(|ui| {
                let mut ends = sequel.chapter.is_none();
                if tick(ui, msg!("campaign-ends"), &mut ends) {
                    sequel.chapter = (!ends).then_some(following);
                }
                if let Some(chapter) = &mut sequel.chapter {
                    fields::inline_number(ui, msg!("campaign-next-chapter"), chapter, chapters());
                }
            });
            fields::prose(ui, msg!("campaign-next"), &mut sequel.note, 2);
        },
    );
    let mut untold = winners.into_iter().map(|(winner, _)| winner);
    let untold = untold.find(|winner| campaign.sequels.iter().all(|it| it.winner != *winner));
    if let Some(winner) = untold
        && widgets::button(ui, "plus", msg!("campaign-add-sequel")).clicked()
    {
        campaign.sequels.push(Sequel {
            winner,
            chapter: Some(following),
            note: Text::default(),
        });
    }
}
