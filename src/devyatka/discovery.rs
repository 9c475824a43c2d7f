//! The search for deals of different importance.
//!
//! Random deals have small importances. So the search keeps one deal for each
//! pair of margins it has seen, and tries small changes to those, which lets it
//! walk outwards to the extremes.

use std::collections::{BTreeMap, HashSet};
use std::fmt;

use super::card::Card;
use super::deal::{Deal, Margins, Side};
use super::solver::Solver;
use crate::random::Random;
use crate::text::error::{Error, ErrorKind};

/// Deals per round. It is fixed, so that the threads cannot affect the course.
const ROUND: usize = 128;

/// A seeded search for deals of pairwise different importance.
///
/// ```
/// use hackenbush::devyatka::{Discovery, Solver};
///
/// let (mut discovery, mut solver) = (Discovery::new(5, 1)?, Solver::new());
/// while discovery.advance(&mut solver) {}
/// assert_eq!(discovery.deals().len(), 5);
/// # Ok::<(), hackenbush::Error>(())
/// ```
pub struct Discovery {
    wanted: usize,
    random: Random,
    niches: BTreeMap<Margins, Niche>,
    by_importance: BTreeMap<u8, Deal>,
    tried: u64,
    seen: HashSet<Deal>,
}

struct Niche {
    deal: Deal,
    /// How often a deal has landed here.
    visits: usize,
}

impl Discovery {
    /// How many importances are known to occur: 0 to 24, 26 and 30.
    pub const KNOWN_IMPORTANCES: usize = 27;

    /// A search for `count` deals. A seed gives the same deals on any machine.
    ///
    /// # Errors
    /// [`ErrorKind::CountTooLarge`] above [`Self::KNOWN_IMPORTANCES`].
    pub fn new(count: usize, seed: u64) -> Result<Discovery, Error> {
        Ok(Discovery {
            wanted: Discovery::check_count(count)?,
            random: Random::new(seed),
            niches: BTreeMap::new(),
            by_importance: BTreeMap::new(),
            tried: 0,
            seen: HashSet::new(),
        })
    }

    /// Searches for a few milliseconds. Returns `false` once there are enough deals.
    pub fn advance(&mut self, solver: &mut Solver) -> bool {
        if self.by_importance.len() >= self.wanted {
            return false;
        }
        let deals = self.candidates();
        for (&deal, margins) in deals.iter().zip(solver.margins(&deals)) {
            self.record(deal, margins);
        }
        true
    }

    /// The deals found so far, by rising importance.
    pub fn deals(&self) -> Vec<Deal> {
        self.by_importance
            .values()
            .copied()
            .take(self.wanted)
            .collect()
    }

    /// How many deals have been solved so far.
    pub fn tried(&self) -> u64 {
        self.tried
    }

    pub(super) fn check_count(count: usize) -> Result<usize, Error> {
        const KNOWN: usize = Discovery::KNOWN_IMPORTANCES;
        let message = || {
            format!(
                "too many deals: only {KNOWN} different importances are known (0 to 24, 26 and \
                 30), so a search for more might never end"
            )
        };
        (count <= KNOWN)
            .then_some(count)
            .ok_or_else(|| Error::new(ErrorKind::CountTooLarge, message()))
    }

    fn candidates(&mut self) -> Vec<Deal> {
        if self.niches.is_empty() {
            return (0..ROUND).map(|_| shuffled(&mut self.random)).collect();
        }
        let mut total = 0;
        let mut parents = Vec::new();
        for (&margins, niche) in &self.niches {
            total += weight(margins, niche.visits);
            parents.push((total, niche.deal));
        }
        let child = |_| {
            let ticket = self.random.below(total);
            let (_, parent) = parents[parents.partition_point(|&(end, _)| end <= ticket)];
            self.unseen_near(parent)
        };
        (0..ROUND).map(child).collect()
    }

    /// Usually one exchange away, but further once those have been tried.
    fn unseen_near(&mut self, parent: Deal) -> Deal {
        let mut from = parent;
        loop {
            let deal = swapped(from, &mut self.random);
            if self.seen.insert(deal) {
                return deal;
            }
            from = if self.random.below(4) == 0 {
                deal
            } else {
                parent
            };
        }
    }

    fn record(&mut self, mut deal: Deal, mut margins: Margins) {
        self.tried += 1;
        self.by_importance
            .entry(margins.importance())
            .or_insert(deal);
        // Exchanging the hands mirrors the margins, so half the niches will do.
        if margins.alice_first + margins.bob_first < 0 {
            deal.alice = deal.hand(Side::Bob);
            margins = Margins {
                alice_first: -margins.bob_first,
                bob_first: -margins.alice_first,
            };
        }
        // The newest deal takes the niche, so that the search drifts.
        let niche = self
            .niches
            .entry(margins)
            .or_insert(Niche { deal, visits: 0 });
        niche.deal = deal;
        niche.visits += 1;
    }
}

impl fmt::Debug for Discovery {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Discovery")
            .field("wanted", &self.wanted)
            .field("tried", &self.tried)
            .finish_non_exhaustive()
    }
}

/// Favours niches that are important, rarely reached, and even: whoever starts
/// wins or loses by about as much. The sum of all weights fits 32 bits.
fn weight(margins: Margins, visits: usize) -> usize {
    let importance = usize::from(margins.importance());
    let tilt = usize::from((margins.alice_first + margins.bob_first).unsigned_abs());
    1 + 256 * (importance + 2).pow(4) / (tilt + 2) / (visits + 8)
}

fn shuffled(random: &mut Random) -> Deal {
    let mut deck: Vec<Card> = Card::all().collect();
    random.shuffle(&mut deck);
    Deal {
        alice: deck[..deck.len() / 2].iter().map(|card| card.bit()).sum(),
    }
}

/// The deal with one card of each hand exchanged.
fn swapped(deal: Deal, random: &mut Random) -> Deal {
    let [given, taken] = [Side::Alice, Side::Bob].map(|side| {
        let hand: Vec<Card> = Card::each(deal.hand(side)).collect();
        random.pick(&hand).bit()
    });
    Deal {
        alice: deal.alice ^ given ^ taken,
    }
}
