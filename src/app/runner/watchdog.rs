//! Ending all that a program has started, even if we are killed ourselves.

use std::io::Write;
#[cfg(unix)]
use std::process::Stdio;
use std::process::{Child, Command};

/// Each run has this variable, which its descendants inherit.
const MARKER: &str = "HACKENBUSH_STRESS_RUN";

/// Takes orders on its input. When that closes, because we have ended in whatever way, it ends
/// the current run and all earlier ones. `sweep` finds the descendants that have left the
/// process group by the marker in their environment, which needs Linux's /proc.
#[cfg(unix)]
const SCRIPT: &str = r#"
sweep() {
    for attempt in 1 2 3 4 5; do
        found=$(grep -lsF "$1" /proc/[0-9]*/environ)
        [ -n "$found" ] || break
        for path in $found; do path=${path#/proc/}; kill -s KILL "${path%/environ}"; done
    done
}
while read -r order argument; do
    case $order in
        watch) group=$argument ;;
        end) kill -s KILL -- "-$group"; group= ;;
        sweep) sweep "$1$argument." ;;
    esac
done
[ -z "$group" ] || kill -s KILL -- "-$group"
sweep "$1"
"#;

/// A shell in a process group of its own, so that no signal to us or to the program reaches it.
/// Where there is none, only the program itself is ended.
pub struct Watchdog {
    shell: Option<Child>,
    runs: u64,
}

impl Watchdog {
    pub fn start() -> Watchdog {
        #[cfg(not(unix))]
        let shell = None;
        #[cfg(unix)]
        let shell = {
            let mut shell = Command::new("/bin/sh");
            own_group(&mut shell);
            shell.args([
                "-c",
                SCRIPT,
                "watchdog",
                &format!("{MARKER}={}.", std::process::id()),
            ]);
            shell
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .ok()
        };
        Watchdog { shell, runs: 0 }
    }

    pub fn spawn(&mut self, command: &mut Command) -> std::io::Result<Child> {
        self.runs += 1;
        #[cfg(unix)]
        own_group(command);
        let child = command
            .env(MARKER, format!("{}.{}.", std::process::id(), self.runs))
            .spawn()?;
        self.order(&format!("watch {}\n", child.id()));
        Ok(child)
    }

    /// Ends the latest run's process group. A sweep takes milliseconds, so one is made now only
    /// if the program had to be stopped.
    pub fn end_run(&mut self, was_stopped: bool) {
        self.order("end\n");
        if was_stopped {
            self.order(&format!("sweep {}\n", self.runs));
        }
    }

    fn order(&mut self, line: &str) {
        if let Some(pipe) = self.shell.as_mut().and_then(|shell| shell.stdin.as_mut()) {
            // If the shell has gone, there is no other way to do its work.
            let _ = pipe.write_all(line.as_bytes());
        }
    }
}

impl Drop for Watchdog {
    fn drop(&mut self) {
        // Waiting closes its input first.
        let _ = self.shell.as_mut().map(Child::wait);
    }
}

#[cfg(unix)]
fn own_group(command: &mut Command) {
    std::os::unix::process::CommandExt::process_group(command, 0);
}
