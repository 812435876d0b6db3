//! Reads the parts of a request, and refuses bad ones in the API's own form.

use std::sync::Arc;

use axum::{
    body::Bytes,
    extract::{FromRequest, FromRequestParts, Request, State},
    http::{StatusCode, header, request::Parts},
};
use protocol::{
    Token,
    api::{Code, PlayerId},
};
use serde::de::DeserializeOwned;

use crate::{
    Error,
    error::{Because, Result},
    service::Service,
};

pub(crate) type Shared = State<Arc<Service>>;

/// The player whose token the request carries.
pub(crate) struct Bearer(pub PlayerId);

impl FromRequestParts<Arc<Service>> for Bearer {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, service: &Arc<Service>) -> Result<Self> {
        let header =
            parts.headers.get(header::AUTHORIZATION).and_then(|value| value.to_str().ok()?.split_once(' '));
        let (_, token) =
            header.filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer")).ok_or_else(|| {
                Code::Unauthorized.because("this needs the header \"Authorization: Bearer TOKEN\"")
            })?;
        service
            .holder(token.parse::<Token>().map_err(|cause| Code::Unauthorized.because(cause))?)
            .await
            .map(Self)
    }
}

pub(crate) struct Path(pub String);

impl<S: Sync + Send> FromRequestParts<S> for Path {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let path = axum::extract::Path::from_request_parts(parts, state).await;
        path.map(|path| Self(path.0)).map_err(|cause| Code::BadRequest.because(cause.body_text()))
    }
}

pub(crate) struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let query = axum::extract::Query::try_from_uri(&parts.uri);
        query.map(|query| Self(query.0)).map_err(|cause| Code::BadRequest.because(cause.body_text()))
    }
}

/// The body, whatever type it is said to have.
pub(crate) struct Body(pub Bytes);

impl<S: Sync + Send> FromRequest<S> for Body {
    type Rejection = Error;

    async fn from_request(request: Request, state: &S) -> Result<Self> {
        Bytes::from_request(request, state).await.map(Self).map_err(|cause| match cause.status() {
            StatusCode::PAYLOAD_TOO_LARGE => Code::TooLarge.because("the body is over the limit of 1 MB"),
            _ => Code::BadRequest.because(cause.body_text()),
        })
    }
}

impl Body {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T> {
        sim::read_plain_json(&self.0)
            .map_err(|cause| Code::BadRequest.because(format!("{:.400}", cause.to_string())))
    }
}
