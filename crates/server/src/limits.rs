//! How much one address may ask for.

use std::{
    net::{IpAddr, Ipv6Addr, SocketAddr},
    num::NonZeroU32,
};

use axum::http::HeaderMap;
use governor::{DefaultKeyedRateLimiter, Quota, clock::Clock};

use crate::{Error, error::Result};

/// Requests a minute from one address.
pub const DEFAULT_RATE_LIMIT: u32 = 600;
/// New players cost storage and names for good, so they are allowed far less often.
const REQUESTS_PER_JOIN: u32 = 30;
const LEAST_JOINS: u32 = 5;

/// Whom a request is counted against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Caller(pub IpAddr);

impl Caller {
    /// A proxy appends the address that it saw. Anything before that is the client's own claim.
    pub fn of(peer: SocketAddr, headers: &HeaderMap, behind_proxy: bool) -> Self {
        let forwarded = || {
            let last = headers.get_all("x-forwarded-for").iter().next_back()?;
            last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let address: IpAddr = behind_proxy.then(forwarded).flatten().unwrap_or(peer.ip());
        Self(match address.to_canonical() {
            // One household has a whole /64.
            IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
            address => address,
        })
    }
}

pub(crate) struct RateLimiter(Option<(DefaultKeyedRateLimiter<Caller>, NonZeroU32)>);

impl RateLimiter {
    /// 0 is no limit.
    pub fn of_requests(a_minute: u32) -> Self {
        Self(
            NonZeroU32::new(a_minute)
                .map(|limit| (DefaultKeyedRateLimiter::keyed(Quota::per_minute(limit)), limit)),
        )
    }

    pub fn of_joins(requests_a_minute: u32) -> Self {
        Self::of_requests(if requests_a_minute == 0 {
            0
        } else {
            (requests_a_minute / REQUESTS_PER_JOIN).max(LEAST_JOINS)
        })
    }

    /// No cost is more than half the limit, so that whatever is asked can be had after a wait.
    pub fn spend(&self, caller: Caller, cost: u32) -> Result<()> {
        let Some((limiter, limit)) = &self.0 else { return Ok(()) };
        let Some(cost) = NonZeroU32::new(cost.min(limit.get().div_ceil(2))) else { return Ok(()) };
        match limiter.check_key_n(&caller, cost) {
            Ok(Err(refusal)) => Err(Error::RateLimited(refusal.wait_time_from(limiter.clock().now()))),
            _ => Ok(()),
        }
    }

    /// Forgets the addresses that have been quiet.
    pub fn tidy(&self) {
        if let Some((limiter, _)) = &self.0 {
            limiter.retain_recent();
            limiter.shrink_to_fit();
        }
    }
}
