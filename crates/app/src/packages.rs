//! The one package that is on its way in.

use std::sync::{Mutex, MutexGuard, PoisonError};

use majlis_extend::Offer;
use majlis_protocol::{Package, PackageOffer, Problem};
use tokio_util::sync::CancellationToken;

use crate::{App, blocking};

#[derive(Default)]
pub(crate) struct Arrival(Mutex<State>);

#[derive(Default)]
struct State {
    offer: Option<Offer>,
    /// Ends the fetch or the installation that is under way.
    stop: CancellationToken,
}

impl Arrival {
    pub async fn fetch(&self, fetch: impl Future<Output = Result<Offer, Problem>>) -> Result<PackageOffer, Problem> {
        self.clear();
        let stop = self.state().stop.clone();
        let offer = stop.run_until_cancelled(fetch).await.ok_or(Problem::Cancelled)??;
        Ok(self.state().offer.insert(offer).summary.clone())
    }

    pub fn clear(&self) {
        std::mem::take(&mut *self.state()).stop.cancel();
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    pub(crate) async fn accept_offer(&self, id: &str, dependencies: bool) -> Result<(), Problem> {
        let (offer, stop) = {
            let mut state = self.arrival.state();
            (state.offer.take_if(|offer| offer.summary.id == id), state.stop.clone())
        };
        self.packages.accept(offer.ok_or(Problem::Cancelled)?, dependencies, &stop).await
    }

    pub(crate) async fn change_packages(
        &self,
        change: impl FnOnce(&majlis_extend::Packages) -> Result<(), Problem> + Send + 'static,
    ) -> Result<Vec<Package>, Problem> {
        let packages = self.packages.clone();
        blocking(move || change(&packages).and_then(|()| packages.list())).await
    }
}
