//! `hackenbush play`

use std::io::{self, BufRead, Read};
use std::process::ExitCode;
use std::str::FromStr;

use hackenbush::{Branch, Cut, Game, Player, Value};

use crate::cli::arguments::{Arguments, Command};
use crate::cli::failure::{Exit, Failure};
use crate::cli::phrase::{counted, quoted};
use crate::cli::random::Random;
use crate::cli::streams;
use crate::cli::streams::Output;
use crate::drawing::screen::Screen;
use crate::drawing::sentences::PLAYERS;
use crate::drawing::terminal;
use crate::explanation::figures::figures;
use crate::explanation::sentences;
use crate::{input, sample};

pub const COMMAND: Command = Command {
    name: "play",
    help: "\
Plays a game against a perfect opponent, on your bushes or on random ones that
you can win.

Usage: hackenbush play [BUSH... | FILE [--game N] | --seed S]
                       [--colour C] [--first C]

At the prompt, type a bush and a branch as it is drawn (`2 bA`), or `hint`,
`undo` or `quit`.

Options:
      --colour C   Your colour, blue or red (also --color) [default: blue]
      --first C    The colour that starts [default: yours]
      --game N     Which game of FILE, if it has several
      --seed S     Picks the random game [default: a fresh one, named on stderr]

Example:
  hackenbush play 'R(B,RB)' BR --colour red --first blue
",
    flags: &[],
    options: &["--colour", "--color", "--first", "--seed", "--game"],
    most_operands: usize::MAX,
    run,
};

const LINE_LIMIT: u64 = 1000;

struct Match {
    game: Game,
    you: Player,
    /// Your cuts, each with the game before it.
    history: Vec<(Game, Cut)>,
    screen: Screen,
}

fn run(arguments: &Arguments, output: &mut Output) -> Exit {
    arguments.at_most_one_of(&["--colour", "--color"])?;
    let you = arguments
        .choice("--colour", PLAYERS)?
        .or(arguments.choice("--color", PLAYERS)?)
        .unwrap_or(Player::Blue);
    let first = arguments.choice("--first", PLAYERS)?.unwrap_or(you);
    let game = match &arguments.operands[..] {
        [] if arguments.has("--game") => return Err(arguments.misuse("--game needs a file")),
        [] => winnable(you, first, &mut arguments.random()?),
        _ if arguments.has("--seed") => {
            return Err(arguments.misuse("--seed cannot be used with bushes or a file"));
        }
        [only] if only == "-" => {
            return Err(arguments.misuse("standard input is for your cuts, so name a file"));
        }
        _ => given(arguments)?,
    };
    let screen = Screen::detect();
    let letter = you.letter().to_ascii_lowercase();
    screen.wrap(output, &format!("You are {you}, and cut the branches marked {letter}. {first} starts. Who cannot cut loses."))?;
    Match {
        game,
        you,
        history: Vec::new(),
        screen,
    }
    .play(first, output)?;
    Ok(ExitCode::SUCCESS)
}

fn given(arguments: &Arguments) -> Result<Game, Failure> {
    let mut chosen = None;
    let notes = input::for_each_game(arguments, &mut |_, game| match chosen.replace(game) {
        None => Ok(()),
        Some(_) => Err(arguments.misuse("the file has several games; pick one with --game N")),
    })?;
    streams::tell_notes(notes);
    chosen.ok_or_else(|| input::no_such_game(1, 0))
}

/// Three middling bushes, close enough that a careless cut loses.
fn winnable(you: Player, first: Player, random: &mut Random) -> Game {
    let half = Value::from_units(1 << 13);
    loop {
        let game: Game = (0..3)
            .map(|_| sample::bush_of(4 + random.below(5), random))
            .collect();
        if game.outcome().winner(first) == you && (-half..=half).contains(&game.value()) {
            return game;
        }
    }
}

impl Match {
    fn play(&mut self, first: Player, output: &mut Output) -> Result<(), Failure> {
        if first != self.you {
            self.draw(output)?;
        }
        let mut mover = first;
        while let Some(best) = self.game.best_cut(mover) {
            let cut = if mover == self.you {
                let Some(cut) = self.ask(output)? else {
                    return Ok(writeln!(output, "Goodbye.")?);
                };
                self.history.push((self.game.clone(), cut));
                cut
            } else {
                best
            };
            writeln!(output, "{mover} cuts {}.", sentences::name(&cut))?;
            self.game.cut(cut.bush, cut.branch);
            mover = mover.opponent();
        }
        self.draw(output)?;
        Ok(self.review(mover, output)?)
    }

    /// Prompts until you make a legal cut, or `None` if you leave.
    fn ask(&mut self, output: &mut Output) -> Result<Option<Cut>, Failure> {
        self.draw(output)?;
        if self.history.is_empty() {
            self.screen.wrap(output, &self.how_to())?;
        }
        loop {
            write!(
                output,
                "{}> ",
                self.screen.paint(self.you, &self.you.to_string())
            )?;
            output.flush()?;
            let Some(line) = read_line()? else {
                writeln!(output)?;
                return Ok(None);
            };
            let reply = match line.trim().to_ascii_lowercase().as_str() {
                "quit" | "q" | "exit" => return Ok(None),
                "" | "help" | "?" => self.how_to(),
                "hint" | "h" => format!(
                    "The game is worth {}. {}",
                    self.game.value(),
                    sentences::best_cut(&self.game, self.you)
                ),
                "undo" | "u" => self.undo(output)?,
                _ => match self.legal_cut(line.trim()) {
                    Ok(cut) => return Ok(Some(cut)),
                    Err(complaint) => complaint,
                },
            };
            self.screen.wrap(output, &reply)?;
        }
    }

    fn how_to(&self) -> String {
        let what = if self.game.bushes().len() == 1 {
            "a branch"
        } else {
            "a bush and a branch"
        };
        format!(
            "Type {what}, such as `{}`, or hint, undo or quit.",
            self.example(None)
        )
    }

    /// What to type for `cut`, or else for your first legal one.
    fn example(&self, cut: Option<Cut>) -> String {
        let letter = self.you.letter().to_ascii_lowercase();
        let cut = cut.or_else(|| self.game.cuts(self.you).next());
        cut.map_or_else(String::new, |cut| match self.game.bushes() {
            [_] => format!("{letter}{}", cut.branch),
            _ => format!("{} {letter}{}", cut.bush + 1, cut.branch),
        })
    }

    fn undo(&mut self, output: &mut Output) -> io::Result<String> {
        let Some((before, cut)) = self.history.pop() else {
            return Ok("There is nothing to undo.".into());
        };
        self.game = before;
        self.draw(output)?;
        Ok(format!(
            "Took back your cut of {}, and the reply.",
            sentences::name(&cut)
        ))
    }

    fn legal_cut(&self, text: &str) -> Result<Cut, String> {
        let bushes = self.game.bushes();
        let not_a_cut = || format!("{} is not a cut. {}", quoted(text), self.how_to());
        let (number, colour, branch) = parse_cut(text).ok_or_else(not_a_cut)?;
        let number = number.or((bushes.len() == 1).then_some(1));
        let number = number.ok_or_else(|| {
            let alike = self.game.cuts(self.you).find(|cut| cut.branch == branch);
            format!("Say which bush too, as in `{}`.", self.example(alike))
        })?;
        let bush = number.checked_sub(1).and_then(|index| bushes.get(index));
        let bush = bush.ok_or(format!(
            "There is no bush {number}: the game has {}.",
            counted(bushes.len() as u64, "bush")
        ))?;
        if let Some((colour, owner)) = colour.zip(bush.owner(branch))
            && colour != owner
        {
            return Err(format!(
                "Branch {branch} of bush {number} is {owner}'s, not {colour}'s."
            ));
        }
        let mut cuts = self.game.cuts(self.you);
        cuts.find(|cut| (cut.bush + 1, cut.branch) == (number, branch))
            .ok_or(match bush.owner(branch) {
                Some(owner) => format!(
                    "Branch {branch} of bush {number} is {owner}'s, and you are {}.",
                    self.you
                ),
                None => format!("Bush {number} has no branch {branch}."),
            })
    }

    fn review(&self, loser: Player, output: &mut Output) -> io::Result<()> {
        if loser != self.you {
            return writeln!(output, "{loser} has nothing to cut. You win!");
        }
        writeln!(
            output,
            "You have nothing to cut. {} wins.",
            loser.opponent()
        )?;
        let slip = (1..).zip(&self.history).find_map(|(turn, (before, cut))| {
            let best = before.best_cut(self.you).filter(|best| best.wins() && !cut.wins())?;
            let (made, better) = (sentences::name(cut), sentences::name(&best));
            Some(format!(
                "Your cut {turn} ({made}) gave the win away: it left {}. Cutting {better} would have left {} and won.",
                cut.value, best.value
            ))
        });
        self.screen.wrap(
            output,
            slip.as_deref()
                .unwrap_or("The game was lost from the start; no cut could have won it."),
        )
    }

    fn draw(&self, output: &mut Output) -> io::Result<()> {
        writeln!(output)?;
        terminal::draw(
            output,
            &self.screen,
            figures(&self.game, false, |_| Vec::new()),
        )
    }
}

/// The bush, the colour and the branch of `2 bA`, `2 A`, `2a`, `2,A`, `bA` or `A`.
fn parse_cut(text: &str) -> Option<(Option<usize>, Option<Player>, Branch)> {
    fn last<T: FromStr>(text: &str) -> Option<(&str, T)> {
        let (rest, last) = text.split_at_checked(text.len().checked_sub(1)?)?;
        Some((
            rest.trim_end_matches([' ', '\t', ',', ':']),
            last.parse().ok()?,
        ))
    }
    let (rest, branch) = last(text)?;
    let (rest, colour) = last(rest).map_or((rest, None), |(rest, colour)| (rest, Some(colour)));
    match rest {
        "" => Some((None, colour, branch)),
        number => Some((Some(number.parse().ok()?), colour, branch)),
    }
}

fn read_line() -> Result<Option<String>, Failure> {
    let mut line = Vec::new();
    let read = io::stdin()
        .lock()
        .take(LINE_LIMIT + 1)
        .read_until(b'\n', &mut line);
    match read.map_err(|cause| Failure::new(format_args!("cannot read the input: {cause}")))? {
        0 => Ok(None),
        _ if line.len() as u64 > LINE_LIMIT => Err(Failure::new(format_args!(
            "a line is longer than {LINE_LIMIT} bytes"
        ))),
        _ => Ok(Some(String::from_utf8_lossy(&line).into())),
    }
}
