//! One thing to measure, and how it is measured.

use std::error::Error;
use std::fmt;
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};

pub const CHILD_FLAG: &str = "--run-case";
const COMMAND_RUNS: usize = 5;
const MOST_REPEATS: usize = 200;
const REPEATING_TIME: Duration = Duration::from_secs(2);

type Work = Box<dyn FnMut()>;
type Arguments = Vec<String>;

pub struct Case {
    pub name: String,
    pub aim: &'static str,
    /// For a peer, the case of ours that does the same work.
    pub rival: Option<&'static str>,
    kind: CaseKind,
}

enum CaseKind {
    Command(Box<dyn Fn(&Path) -> Arguments>),
    Peer(Box<dyn Fn(&Path) -> Arguments>),
    Repeated(Box<dyn Fn() -> Work>),
}

pub struct Measure {
    pub time: Duration,
    /// Known on Linux only.
    pub peak_kib: Option<u64>,
}

impl Case {
    /// A whole run of the program, from its start to its exit: the median of five. `prepare` is
    /// given an empty folder, where the program then runs, and returns its arguments.
    pub fn command(
        name: impl Into<String>,
        prepare: impl Fn(&Path) -> Arguments + 'static,
    ) -> Case {
        Case::of(name.into(), CaseKind::Command(Box::new(prepare)))
    }

    /// The median time of the work that `prepare` returns. The peak includes the preparation.
    pub fn repeated<W: FnMut() + 'static>(
        name: impl Into<String>,
        prepare: impl Fn() -> W + 'static,
    ) -> Case {
        Case::of(
            name.into(),
            CaseKind::Repeated(Box::new(move || Box::new(prepare()))),
        )
    }

    /// Another program, run once. The first argument is its name.
    pub fn peer(
        name: &str,
        rival: &'static str,
        prepare: impl Fn(&Path) -> Arguments + 'static,
    ) -> Case {
        Case {
            rival: Some(rival),
            ..Case::of(format!("peer: {name}"), CaseKind::Peer(Box::new(prepare)))
        }
    }

    fn of(name: String, kind: CaseKind) -> Case {
        Case {
            name,
            aim: "",
            rival: None,
            kind,
        }
    }

    pub fn aim(self, aim: &'static str) -> Case {
        Case { aim, ..self }
    }

    pub fn measure(&self) -> Result<Measure, Box<dyn Error>> {
        let folder = tempfile::tempdir()?;
        let mut child = Command::new(std::env::current_exe()?);
        child
            .args([CHILD_FLAG, &self.name])
            .current_dir(folder.path());
        child.env("CASTRALE_HOME", folder.path());
        match &self.kind {
            CaseKind::Repeated(_) => return report_of(&mut child),
            CaseKind::Command(prepare) => {
                _ = child.env("CASTRALE_ARGUMENTS", prepare(folder.path()).join("\n"))
            }
            CaseKind::Peer(prepare) => {
                // GNU time reports as our own children do.
                child = Command::new("time");
                child
                    .args(["-o", "/dev/stdout", "-a", "-f", "\n0 %M"])
                    .args(prepare(folder.path()));
                child
                    .current_dir(folder.path())
                    .env("QT_QPA_PLATFORM", "offscreen");
            }
        }
        let mut runs = Vec::new();
        // The peers take seconds, beside which the noise of one run is small.
        let count = if self.rival.is_some() {
            1
        } else {
            COMMAND_RUNS
        };
        for _ in 0..count {
            let start = Instant::now();
            let peak_kib = report_of(&mut child)?.peak_kib;
            let time = start.elapsed();
            runs.push(Measure { time, peak_kib });
        }
        runs.sort_by_key(|run| run.time);
        Ok(runs.swap_remove(count / 2))
    }

    /// The child's part: does the work, then reports on its last line.
    pub fn run_here(&self) -> ExitCode {
        let (status, time) = match &self.kind {
            CaseKind::Command(_) => {
                let arguments = std::env::var("CASTRALE_ARGUMENTS").unwrap_or_default();
                let status = crate::run(["castrale"].into_iter().chain(arguments.lines()));
                // `check` finding an error is still a finished run.
                let finished = status != ExitCode::from(2);
                (
                    if finished { ExitCode::SUCCESS } else { status },
                    Duration::ZERO,
                )
            }
            CaseKind::Peer(_) => return ExitCode::FAILURE,
            CaseKind::Repeated(prepare) => (ExitCode::SUCCESS, median_time(prepare())),
        };
        println!("\n{} {}", time.as_nanos(), peak_kib().unwrap_or(0));
        status
    }
}

fn median_time(mut work: Work) -> Duration {
    let (begun, mut times) = (Instant::now(), Vec::new());
    while times.len() < 3 || (times.len() < MOST_REPEATS && begun.elapsed() < REPEATING_TIME) {
        let start = Instant::now();
        work();
        times.push(start.elapsed());
    }
    times.sort();
    times[times.len() / 2]
}

fn peak_kib() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    line.split_whitespace().next()?.parse().ok()
}

fn report_of(child: &mut Command) -> Result<Measure, Box<dyn Error>> {
    let output = child.output()?;
    if !output.status.success() {
        return Err(String::from_utf8_lossy(&output.stderr).into());
    }
    let said = String::from_utf8_lossy(&output.stdout);
    let (nanos, peak) = said
        .lines()
        .last()
        .and_then(|line| line.split_once(' '))
        .ok_or("no report")?;
    Ok(Measure {
        time: Duration::from_nanos(nanos.parse()?),
        peak_kib: Some(peak.parse()?).filter(|&peak| peak > 0),
    })
}

impl Measure {
    /// How many times the other's time and memory this takes.
    pub fn over(&self, other: &Measure) -> String {
        let peaks = self.peak_kib.zip(other.peak_kib);
        let memory = peaks.map_or(f64::NAN, |(this, that)| this as f64 / that as f64);
        format!(
            "{:>10.1} x {memory:>8.1} x",
            self.time.div_duration_f64(other.time)
        )
    }
}

impl fmt::Display for Measure {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{:>9.3} ms ", self.time.as_secs_f64() * 1000.0)?;
        match self.peak_kib {
            Some(peak) => write!(out, "{:>6.1} MiB", peak as f64 / 1024.0),
            None => write!(out, "{:>10}", "-"),
        }
    }
}
