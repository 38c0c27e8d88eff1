mod machines;
mod members;
mod mirror;
mod servers;
mod tap;

use majlis_protocol::{Body, ConsentRequest};

use crate::support::*;

fn on(machine: &str, (tool, mut arguments): Call) -> Call {
    arguments["machine"] = machine.into();
    (tool, arguments)
}

async fn next_request(events: &mut majlis_app::Subscription) -> ConsentRequest {
    until_body(events, |body| if let Body::Asked(request) = body { Some(request.clone()) } else { None }).await
}

/// The link is on, and `majlis serve` has told the other processes where it listens.
pub(crate) fn hosting(desk: &Desk, model: &Model) -> Served {
    desk.succeeds(&["devices", "set", "--link", "on"]);
    let served = desk.serve(model, &["--workspace", &desk.folder()]);
    wait_until("it takes links", || desk.succeeds(&["devices", "list", "--json"]).json()["presence"] == "elsewhere");
    served
}
