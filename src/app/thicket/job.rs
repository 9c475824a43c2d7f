//! Running the solver on one position, with a time limit and a line of progress.

use std::cell::RefCell;
use std::fmt::Display;
use std::num::NonZeroUsize;
use std::time::Duration;

use super::input::Origin;
use crate::app::cli::arguments::Arguments;
use crate::app::cli::failure::{Failure, Kind, Subject};
use crate::app::cli::progress::Progress;
use crate::thicket::analysis::{Analysis, PieceCache, analyse};
use crate::thicket::block_solver::BlockCache;
use crate::thicket::bounds::Bounds;
use crate::thicket::deadline::Deadline;
use crate::thicket::inquiry::Inquiry;
use crate::thicket::position::Position;
use crate::thicket::remains::Remains;
use crate::thicket::solver::Solver;
use crate::thicket::unsolved::{Unsolved, winner_phrase};

thread_local! {
    /// These outlive a command, since in the web page each move is a command of its own.
    static BLOCKS: RefCell<BlockCache> = RefCell::default();
    static PIECES: RefCell<PieceCache> = RefCell::default();
}

/// The options of a search.
#[derive(Clone, Copy)]
pub struct Limits {
    pub timeout: Duration,
    threads: Option<NonZeroUsize>,
}

/// The work on one position. It may ask the solver many questions, which share one time limit.
#[derive(Clone)]
pub struct Job {
    limits: Limits,
    deadline: Deadline,
    pub origin: Origin,
    line: Option<u64>,
}

impl Limits {
    pub fn new(arguments: &Arguments) -> Result<Limits, Failure> {
        #[cfg(not(hackenbush_engine))]
        let usual_timeout = Duration::from_secs(60);
        #[cfg(hackenbush_engine)]
        let usual_timeout = Duration::from_secs_f64(crate::host::time_limit());
        Ok(Limits {
            timeout: arguments.timeout()?.unwrap_or(usual_timeout),
            threads: arguments.parsed("--threads", "a whole number from 1")?,
        })
    }

    /// Starts the clock.
    pub fn start(self, origin: Origin, position: &Position) -> Job {
        Job {
            limits: self,
            deadline: Deadline::after(self.timeout),
            origin,
            line: position.line(),
        }
    }
}

impl Job {
    /// The same position with a fresh clock.
    pub fn restarted(&self) -> Job {
        Job {
            deadline: Deadline::after(self.limits.timeout),
            ..self.clone()
        }
    }

    pub fn deadline(&self) -> Deadline {
        self.deadline
    }

    /// A solver with the time that is left.
    pub fn solver(&self) -> Solver<'static> {
        let number = self.origin.number;
        let mut progress = None;
        let show = move |bounds: &Bounds| {
            #[cfg(hackenbush_engine)]
            tell_page(bounds);
            let winner = bounds
                .outcome()
                .map(|outcome| format!("{}, and ", winner_phrase(outcome)));
            let winner = winner.unwrap_or_default();
            let status = format!("position {number}: {winner}the value is {bounds}");
            progress.get_or_insert_with(Progress::new).show(&status);
        };
        let solver = Solver::new()
            .with_timeout(self.deadline.time_left())
            .with_watcher(show);
        match self.limits.threads {
            Some(threads) => solver.with_threads(threads),
            None => solver,
        }
    }

    pub fn analyse(&self, remains: &Remains) -> Result<Analysis, Failure> {
        let ask = |inquiry: &mut Inquiry| PIECES.with_borrow_mut(|cache| analyse(inquiry, cache));
        self.inquire(remains, ask)
            .map_err(|fault| self.unsolved(&fault))
    }

    /// Lets `ask` put questions about what stands of a position, in the time that is left.
    pub fn inquire<T>(
        &self,
        remains: &Remains,
        ask: impl FnOnce(&mut Inquiry) -> Result<T, Unsolved>,
    ) -> Result<T, Unsolved> {
        BLOCKS.with_borrow_mut(|cache| self.solver().inquire(remains.stage(), cache, ask))
    }

    pub fn unsolved(&self, fault: &Unsolved) -> Failure {
        self.unsolved_in_words(fault, fault)
    }

    /// As [`Self::unsolved`], for a part of the work whose own bounds would tell the user nothing.
    pub fn unsolved_in_words(&self, fault: &Unsolved, message: &dyn Display) -> Failure {
        match fault {
            Unsolved::TimedOut(_) => self.out_of_time(message),
            Unsolved::OutOfMemory(_) => self.failure(Kind::OutOfMemory, message),
            Unsolved::BlockTooLarge { .. } => self.refusal(message),
        }
    }

    pub fn out_of_time(&self, message: impl Display) -> Failure {
        self.failure(Kind::OutOfTime(self.limits.timeout), &message)
    }

    /// A refusal of the whole position.
    pub fn refusal(&self, message: impl Display) -> Failure {
        self.failure(Kind::Refused, &message)
    }

    fn failure(&self, kind: Kind, message: &dyn Display) -> Failure {
        let subject = Subject {
            name: format!("position {}", self.origin.number),
            line: self.line,
            file: self.origin.file.clone(),
        };
        Failure::of_kind(kind, message, Some(subject))
    }

    /// Fails if `position` has more than the `most` edges that `command` takes.
    pub fn check_size(
        &self,
        position: &Position,
        most: usize,
        command: &str,
    ) -> Result<(), Failure> {
        match position.edges().len() {
            edges if edges > most => Err(self.refusal(format_args!(
                "this position has {edges} edges, and {command} takes up to {most}"
            ))),
            _ => Ok(()),
        }
    }
}

/// Sends a `Progress` of `page/script/types.js`.
#[cfg(hackenbush_engine)]
fn tell_page(bounds: &Bounds) {
    use std::io::Write;

    let mut json = format!(r#"{{"bounds":"{bounds}""#);
    if let Some(outcome) = bounds.outcome() {
        json += &format!(r#","outcome":"{outcome}""#);
    }
    if bounds.low == bounds.high {
        json += &format!(r#","value":"{}""#, bounds.low);
    }
    // Progress that cannot be shown is no reason to stop.
    let _ = crate::host::Sink::Progress.write_all((json + "}").as_bytes());
}
