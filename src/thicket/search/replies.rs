//! Trying the opponent's replies in a piece that does not come apart: step 5 of the list in
//! `mod.rs`.

use super::interval::Interval;
use super::move_order::cuts_before_left_option;
use super::proof::Search;
use super::question::Question;
use super::shared::Shared;

impl<const N: usize> Search<'_, '_, N> {
    /// Step 5. Cuts. The piece is worth at least the target unless one of the opponent's cuts
    /// leaves at most the target, or the piece itself is worth at most the target's *left option*:
    /// the greatest simpler number below the target.
    pub fn answer_by_cuts(
        &mut self,
        question: Question<N>,
        mut known: Interval<N>,
    ) -> Option<Interval<N>> {
        let Question {
            subgraph,
            player,
            target,
        } = question;
        let Shared {
            table,
            history,
            busy,
            ..
        } = self.shared;
        let first = self.cuts.len();
        known = self.simd.dispatch(
            #[inline(always)]
            || self.list_cuts(question, known),
        );
        if known.settles(target) {
            return Some(known);
        }

        let size = subgraph.edges.count();
        let mut end = self.cuts.len();
        let is_shared = busy.applies_to(size);
        let listed = end;
        let option = target.left_option().filter(|&option| known.low <= option);
        let option_index = first + cuts_before_left_option(target, end - first);
        for index in first.. {
            if let Some(option) = option
                && index == option_index
            {
                known =
                    known.intersection(self.answer_at_most(question, subgraph.edges, option)?);
                if known.settles(target) {
                    return Some(known);
                }
            }
            if index == end {
                break;
            }
            let cut = self.cuts[index];
            let hash = cut.standing.hash();
            if is_shared && index > first {
                // Another thread may have answered the whole question meanwhile.
                known = known.intersection(table.get(subgraph).for_player(player));
                if known.settles(target) {
                    return Some(known);
                }
                if index < listed && busy.contains(hash) {
                    self.cuts.push(cut);
                    end += 1;
                    continue;
                }
            }
            if is_shared {
                busy.insert(hash);
            }
            let after = self.answer_at_most(question, cut.standing, target);
            if is_shared {
                busy.remove(hash);
            }
            let after = after?;
            if after.high <= target {
                if index < listed {
                    history.record(&self.cuts[first..=index], size);
                }
                return Some(known.intersection(after.before_opponents_cut()));
            }
        }
        Some(Interval::new(target, known.high))
    }

    /// Pushes the opponent's cuts that need to be tried, in order. Returns `known` with what the
    /// table says of them, which is the enhanced transposition cutoff: a cut may be known to
    /// succeed, or known to fail and so be left out.
    #[inline(always)]
    fn list_cuts(&mut self, question: Question<N>, mut known: Interval<N>) -> Interval<N> {
        let Question {
            subgraph,
            player,
            target,
        } = question;
        let first = self.cuts.len();
        let Shared {
            graph,
            table,
            history,
            symmetry,
            ..
        } = self.shared;
        self.decomposition.add_cuts(
            graph,
            subgraph,
            player.opponent(),
            symmetry.repeated(subgraph),
            &mut self.cuts,
        );
        for cut in &mut self.cuts[first..] {
            cut.standing = symmetry.canonical(subgraph.with(cut.standing)).edges;
            table.prefetch(subgraph.with(cut.standing));
        }
        let mut end = first;
        for index in first..self.cuts.len() {
            let after = table
                .get(subgraph.with(self.cuts[index].standing))
                .for_player(player);
            known = known.intersection(after.before_opponents_cut());
            self.cuts[end] = self.cuts[index];
            end += usize::from(after.low <= target);
        }
        self.cuts.truncate(end);
        if !known.settles(target) {
            history.sort(graph, subgraph, player.opponent(), &mut self.cuts[first..]);
        }
        known
    }
}
