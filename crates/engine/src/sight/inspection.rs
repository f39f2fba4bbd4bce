//! The debugger's look at everything.

use duskwright_lang::ir::Host;

use crate::machine::Machine;
use crate::state::{Label, Sequence, Subject, node_of};
use crate::{HostedLabel, Inspection, LabelView, SeatId, SequenceView};

impl Machine<'_> {
    pub fn inspect(&self) -> Inspection {
        let (program, state) = (self.program, &self.state);
        let history = state.history.iter().map(|record| {
            let notice = &program.notices[record.notice as usize];
            LabelView { name: notice.name.clone(), fields: self.named_fields(&record.fields, &notice.fields) }
        });
        Inspection {
            labels: state
                .labels
                .iter()
                .filter(|label| label.present)
                .map(|label| self.hosted(label))
                .collect(),
            sequences: state.sequences.iter().rev().map(|sequence| self.sequence_view(sequence)).collect(),
            events: state.events.iter().map(|event| program.events[node_of(event.0)].name.clone()).collect(),
            history: history.collect(),
        }
    }

    fn hosted(&self, label: &Label) -> HostedLabel {
        let node = node_of(label.host);
        let host = match label.kind {
            Host::Character => "seat".to_owned(),
            Host::Mode => "game".to_owned(),
            Host::Phase => format!("phase {}", self.program.phases[node].name),
            Host::Scene => format!("scene {}", self.program.scenes[node].name),
            Host::Voting => format!("voting {}", self.program.votings[node].name),
        };
        let seat = (label.kind == Host::Character).then_some(label.host as SeatId);
        HostedLabel { host, seat, label: self.label_view(label, true) }
    }

    fn sequence_view(&self, sequence: &Sequence) -> SequenceView {
        let declared = &self.program.sequences[node_of(sequence.id)];
        SequenceView {
            name: declared.name.clone(),
            target: if let Subject::Seat(seat) = sequence.subject { Some(seat) } else { None },
            steps_left: declared.steps[sequence.next_step..].iter().map(|step| step.0.clone()).collect(),
        }
    }
}
