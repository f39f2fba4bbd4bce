//! Puts each phase's scenes in the order they run.

use super::Checker;
use crate::index::SymbolKind;
use crate::{FileId, NodeKind, Span};

/// The scene that must run earlier, and where the rules say so.
type Predecessor = (usize, FileId, Span);

impl Checker<'_> {
    pub(super) fn order_scenes(&mut self) {
        let predecessors = self.predecessors();
        let mut followers = vec![Vec::new(); predecessors.len()];
        for (scene, earlier) in predecessors.iter().enumerate() {
            earlier.iter().for_each(|entry| followers[entry.0].push(scene));
        }
        // The longest chain of predecessors, found in topological order.
        let mut chain = vec![0; predecessors.len()];
        let mut waiting: Vec<usize> = predecessors.iter().map(Vec::len).collect();
        let mut ready: Vec<usize> = (0..waiting.len()).filter(|&scene| waiting[scene] == 0).collect();
        while let Some(scene) = ready.pop() {
            for &follower in &followers[scene] {
                chain[follower] = chain[follower].max(chain[scene] + 1);
                waiting[follower] -= 1;
                if waiting[follower] == 0 {
                    ready.push(follower);
                }
            }
        }
        self.report_cycles(&predecessors, &waiting);

        let mut order: Vec<usize> = (0..chain.len()).collect();
        order.sort_by_key(|&scene| chain[scene]);
        for scene in order {
            if let Some(phase) = self.program.phases.get_mut(self.program.scenes[scene].phase as usize) {
                phase.scenes.push(scene as u32);
            }
        }
    }

    fn predecessors(&mut self) -> Vec<Vec<Predecessor>> {
        let mut predecessors = vec![Vec::new(); self.program.scenes.len()];
        for decl in 0..self.decls.len() {
            if self.decls[decl].kind != SymbolKind::Node(NodeKind::Scene) {
                continue;
            }
            for key in ["after", "before"] {
                for (other, file, span) in self.listed(decl, key, NodeKind::Scene) {
                    let Some(scene) = self.decls[decl].number.map(|number| number as usize) else { continue };
                    let other = other as usize;
                    if self.in_one_phase(scene, other, file, span) {
                        let (earlier, later) = if key == "after" { (other, scene) } else { (scene, other) };
                        predecessors[later].push((earlier, file, span));
                    }
                }
            }
        }
        predecessors
    }

    fn in_one_phase(&mut self, scene: usize, other: usize, file: FileId, span: Span) -> bool {
        let [scene, other] = [scene, other].map(|number| &self.program.scenes[number]);
        let phases = [scene, other].map(|def| self.program.name(NodeKind::Phase, def.phase));
        let [Some(own), Some(theirs)] = phases else { return false };
        if own != theirs {
            let message = format!(
                "`{}` is a scene of the phase `{theirs}`, but `{}` is in `{own}`.",
                other.name, scene.name
            );
            self.report.error(file, span, message).with_help("Only scenes of one phase can be put in order.");
        }
        own == theirs
    }

    /// A scene that still waits is in a cycle or behind one, so walking backwards finds it.
    fn report_cycles(&mut self, predecessors: &[Vec<Predecessor>], waiting: &[usize]) {
        let mut visited = vec![false; waiting.len()];
        for first in (0..waiting.len()).filter(|&scene| waiting[scene] > 0) {
            let (mut scene, mut path) = (first, Vec::new());
            while !std::mem::replace(&mut visited[scene], true) {
                let Some(&link) = predecessors[scene].iter().find(|link| waiting[link.0] > 0) else { break };
                path.push((scene, link));
                scene = link.0;
            }
            let Some(start) = path.iter().position(|step| step.0 == scene) else { continue };
            let cycle = path[start..].iter().map(|step| step.0).chain([scene]);
            let names: Vec<String> =
                cycle.map(|scene| format!("`{}`", self.program.scenes[scene].name)).collect();
            let (_, file, span) = path[start].1;
            self.report.error(
                file,
                span,
                format!("These scenes wait for each other: {}.", names.join(" after ")),
            );
        }
    }
}
