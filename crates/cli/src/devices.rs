use clap::{Args, Subcommand, ValueEnum};
use console::Style;
use majlis_app::{App, local_time};
use majlis_protocol::api::Api;
use majlis_protocol::{Device, DeviceKind, Invitation, LinkSettings, LinkStatus, Presence, Problem};

use crate::output::{Output, progress};
use crate::settings::Switch;

const QUIET_ZONE: usize = 2;

/// Pair a phone, another machine, or a member of a team.
///
/// It prints a code that pairs one device, within ten minutes.
#[derive(Args)]
pub struct Pair {
    /// What is being paired.
    kind: Kind,
    /// What it is called here. Agents know a machine by it.
    name: String,
}

#[derive(Clone, Copy, ValueEnum)]
enum Kind {
    /// Follows and steers rooms.
    Phone,
    /// Lends folders to agents, with `majlis daemon`.
    Machine,
    /// A person on a team server.
    Member,
    /// Another computer of yours, which is given the key to sync with.
    Computer,
}

#[derive(Subcommand)]
pub enum Devices {
    /// List the paired devices, and say which are connected.
    List,
    /// Forget a device or its unused code, and cut its link.
    Revoke {
        /// The device, as `majlis devices list` names it.
        name: String,
    },
    /// Change how devices connect. An empty value clears a setting.
    Set {
        /// Whether they can connect at all.
        #[arg(long)]
        link: Option<Switch>,
        /// The address of a `majlis relay`.
        #[arg(long, value_name = "URL")]
        relay: Option<String>,
        /// Where the window takes direct links [default: 0.0.0.0:8788, unless there is a relay].
        #[arg(long, value_name = "ADDR")]
        listen: Option<String>,
        /// What direct devices dial, if a proxy stands between.
        #[arg(long, value_name = "URL")]
        address: Option<String>,
        /// Where the phone's page is hosted.
        #[arg(long, value_name = "URL")]
        page: Option<String>,
    },
    /// Set how many tokens a member may use in a day on the managed model.
    Budget {
        /// The member, as `majlis devices list` names them.
        name: String,
        /// Tokens a day [default: the usual budget].
        tokens: Option<u64>,
    },
}

impl Pair {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let (kind, hint) = match self.kind {
            Kind::Phone => (DeviceKind::Phone, "Scan it, or paste this into the phone's page:"),
            Kind::Machine => {
                (DeviceKind::Machine, "On that machine, give this to `majlis daemon --folder DIR --code`:")
            }
            Kind::Member => (DeviceKind::Member, "They paste this into Settings, or give it to `majlis team join`:"),
            Kind::Computer => (DeviceKind::Computer, "On that computer, give this to `majlis sync join`:"),
        };
        let invitation = app.invite(kind, self.name).await?;
        if !output.json {
            if kind == DeviceKind::Phone {
                qr_lines(&invitation)
                    .for_each(|line| progress(&line, Style::new().black().on_white().force_styling(true)));
            }
            progress(hint, Style::new());
        }
        output.result(&invitation, |invitation| [invitation.code.clone()]);
        let link = app.overview().await?.settings.link;
        if app.is_team() && link.address.or(link.relay).is_none() {
            progress(
                "The code names one server. Give `majlis devices set --address` first, for one that reaches any.",
                Style::new().yellow(),
            );
        }
        if app.link().await?.presence == Presence::Off {
            progress("It can connect while the window is open, or `majlis serve` is running.", Style::new().yellow());
        }
        Ok(())
    }
}

/// Two rows of squares to a line, since a character is twice as high as it is wide.
fn qr_lines(Invitation { squares, .. }: &Invitation) -> impl Iterator<Item = String> {
    let is_dark = |row: usize, column: usize| {
        let square = || squares.get(row.checked_sub(QUIET_ZONE)?)?.as_bytes().get(column.checked_sub(QUIET_ZONE)?);
        usize::from(square() == Some(&b'#'))
    };
    let side = squares.len() + 2 * QUIET_ZONE;
    let glyph = move |row, column| [' ', '▄', '▀', '█'][2 * is_dark(row, column) + is_dark(row + 1, column)];
    (0..side).step_by(2).map(move |row| (0..side).map(|column| glyph(row, column)).collect())
}

impl Devices {
    pub async fn perform(self, app: &App, output: Output) -> Result<(), Problem> {
        let status = match self {
            Self::List => app.link().await?,
            Self::Revoke { name } => app.revoke_device(name).await?,
            Self::Budget { name, tokens } => app.set_member_budget(name, tokens).await?,
            Self::Set { link, relay, listen, address, page } => {
                let now = app.overview().await?.settings.link;
                let typed = |new: Option<String>, old| new.or(old).filter(|text: &String| !text.trim().is_empty());
                app.set_link(LinkSettings {
                    on: link.map_or(now.on, |switch| switch == Switch::On),
                    relay: typed(relay, now.relay),
                    listen: typed(listen, now.listen),
                    address: typed(address, now.address),
                    page: typed(page, now.page),
                })
                .await?;
                app.link().await?
            }
        };
        output.result(&status, |LinkStatus { devices, .. }| devices.iter().map(line).collect::<Vec<_>>());
        Ok(())
    }
}

fn line(Device { name, kind, seen, is_online, folders, tokens_today, .. }: &Device) -> String {
    let state = match seen {
        _ if *is_online => "connected".into(),
        Some(seen) => format!("last seen {}", local_time(*seen, "%Y-%m-%d %H:%M")),
        None => "not seen yet".into(),
    };
    let more = match kind {
        DeviceKind::Member => format!("{tokens_today} tokens today"),
        _ => folders.iter().map(|folder| folder.path.as_str()).collect::<Vec<_>>().join(", "),
    };
    format!("{name:20} {:9} {state}  {more}", format!("{kind:?}").to_lowercase()).trim_end().into()
}
