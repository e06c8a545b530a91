//! The stored briefing, conditions of victory and tokens.

use serde::{Deserialize, Serialize};

use super::context::{Context, read_all};
use crate::lang::{Result, Text};
use crate::model::scenario::{Award, Barrier, Briefing, Feat, Goal, SideId, SpecialRule, Token};
use crate::rules::{Arm, TerrainId, is_default};

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoredBriefing {
    #[serde(skip_serializing_if = "is_default")]
    story: Text,
    #[serde(skip_serializing_if = "is_default")]
    setup: Text,
    #[serde(skip_serializing_if = "is_default")]
    turns: Option<u16>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    rules: Vec<StoredRule>,
    #[serde(skip_serializing_if = "is_default")]
    victory: Text,
    #[serde(skip_serializing_if = "is_default")]
    credits: Text,
    #[serde(skip_serializing_if = "is_default")]
    notes: Text,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredRule {
    title: Text,
    #[serde(default, skip_serializing_if = "is_default")]
    optional: bool,
    text: Text,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum StoredGoal {
    Hold {
        #[serde(default, skip_serializing_if = "is_default")]
        side: Option<SideId>,
        count: u8,
    },
    Points {
        side: SideId,
        needed: u16,
        awards: Vec<StoredAward>,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredAward {
    name: Text,
    points: u16,
    feat: StoredFeat,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
enum StoredFeat {
    Crossing {
        over: TerrainId,
        #[serde(default, skip_serializing_if = "is_default")]
        by: Option<TerrainId>,
    },
    Objective,
    Elimination,
    Other {
        times: u16,
    },
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredBarrier {
    arm: Arm,
    terrain: TerrainId,
    #[serde(default)]
    except: Vec<TerrainId>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredToken {
    name: Text,
    count: u16,
    #[serde(default, skip_serializing_if = "is_default")]
    figure: String,
    #[serde(default, skip_serializing_if = "is_default")]
    side: Option<SideId>,
    #[serde(default, skip_serializing_if = "is_default")]
    terrain: Option<TerrainId>,
}

impl StoredBriefing {
    pub fn new(briefing: &Briefing) -> StoredBriefing {
        let briefing = briefing.clone();
        let rule = |rule: SpecialRule| StoredRule {
            title: rule.title,
            optional: rule.optional,
            text: rule.text,
        };
        StoredBriefing {
            story: briefing.story,
            setup: briefing.setup,
            turns: briefing.turns,
            rules: briefing.rules.into_iter().map(rule).collect(),
            victory: briefing.victory,
            credits: briefing.credits,
            notes: briefing.notes,
        }
    }

    pub fn read(self) -> Briefing {
        let rule = |rule: StoredRule| SpecialRule {
            title: rule.title,
            optional: rule.optional,
            text: rule.text,
        };
        Briefing {
            story: self.story,
            setup: self.setup,
            turns: self.turns,
            rules: self.rules.into_iter().map(rule).collect(),
            victory: self.victory,
            credits: self.credits,
            notes: self.notes,
        }
    }
}

impl StoredGoal {
    pub fn new(goal: &Goal) -> StoredGoal {
        match goal.clone() {
            Goal::Hold { side, count } => StoredGoal::Hold { side, count },
            Goal::Points {
                side,
                needed,
                awards,
            } => StoredGoal::Points {
                side,
                needed,
                awards: awards.into_iter().map(StoredAward::new).collect(),
            },
        }
    }

    pub fn read(self, context: &Context) -> Result<Goal> {
        Ok(match self {
            StoredGoal::Hold { side, count } => Goal::Hold {
                side: context.any_side(side)?,
                count,
            },
            StoredGoal::Points {
                side,
                needed,
                awards,
            } => Goal::Points {
                side: context.side(side)?,
                needed,
                awards: read_all(awards, |award| award.read(context))?,
            },
        })
    }
}

impl StoredAward {
    fn new(Award { name, points, feat }: Award) -> StoredAward {
        let feat = match feat {
            Feat::Crossing { over, by } => StoredFeat::Crossing { over, by },
            Feat::Objective => StoredFeat::Objective,
            Feat::Elimination => StoredFeat::Elimination,
            Feat::Other { times } => StoredFeat::Other { times },
        };
        StoredAward { name, points, feat }
    }

    fn read(self, context: &Context) -> Result<Award> {
        let StoredAward { name, points, feat } = self;
        let feat = match feat {
            StoredFeat::Crossing { over, by } => Feat::Crossing {
                over: context.terrain(over)?,
                by: by.map(|by| context.terrain(by)).transpose()?,
            },
            StoredFeat::Objective => Feat::Objective,
            StoredFeat::Elimination => Feat::Elimination,
            StoredFeat::Other { times } => Feat::Other { times },
        };
        Ok(Award { name, points, feat })
    }
}

impl StoredBarrier {
    pub fn new(barrier: &Barrier) -> StoredBarrier {
        StoredBarrier {
            arm: barrier.arm,
            terrain: barrier.terrain.clone(),
            except: barrier.except.clone(),
        }
    }

    pub fn read(self, context: &Context) -> Result<Barrier> {
        Ok(Barrier {
            arm: self.arm,
            terrain: context.terrain(self.terrain)?,
            except: read_all(self.except, |id| context.terrain(id))?,
        })
    }
}

impl StoredToken {
    pub fn new(token: &Token) -> StoredToken {
        StoredToken {
            name: token.name.clone(),
            count: token.count,
            figure: token.figure.clone(),
            side: token.side.clone(),
            terrain: token.terrain.clone(),
        }
    }

    pub fn read(self, context: &Context) -> Result<Token> {
        Ok(Token {
            name: self.name,
            figure: self.figure,
            count: self.count,
            side: context.any_side(self.side)?,
            terrain: self.terrain.map(|id| context.terrain(id)).transpose()?,
        })
    }
}
