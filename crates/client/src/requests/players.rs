//! Joining a server, and who the player is there.

use protocol::{
    Host, Serial, Token,
    api::{Challenge, Code, Joined, Joining, Player, PlayerId, Proof, Renaming},
};

use crate::{connection::Connection, error::RequestError, http::printable_name};

fn sanitise(player: Player) -> Player {
    Player { name: printable_name(&player.name), ..player }
}

pub fn me(connection: &Connection, token: Token) -> Result<Player, RequestError> {
    connection.get(&["players", "me"])?.token(token).send().map(sanitise)
}

/// Asks who the token is, and joins as `name` if it is nobody.
pub fn sign_in(connection: &Connection, token: Token, name: String) -> Result<Player, RequestError> {
    match me(connection, token) {
        Err(error) if error.code() == Some(Code::Unauthorized) => {
            connection.post(&["players"])?.json(&Joining { name, token: Some(token) }).send::<Joined>()?;
            me(connection, token)
        }
        known => known,
    }
}

pub fn rename(connection: &Connection, token: Token, name: String) -> Result<Player, RequestError> {
    connection.patch(&["players", "me"])?.token(token).json(&Renaming { name }).send().map(sanitise)
}

/// The address of the first of these accounts whose token the server proves that it knows. No token is sent.
pub fn recognise(
    connection: &Connection,
    accounts: Vec<(Host, PlayerId, Token)>,
) -> Result<Option<Host>, RequestError> {
    for (host, id, token) in accounts {
        let nonce = Serial::random();
        let request = connection.get(&["players", &id.0.to_string(), "proof"])?.query(&Challenge { nonce });
        let is_proof = |reply: &[u8]| {
            serde_json::from_slice(reply).is_ok_and(|Proof { proof }| proof == token.proof(nonce))
        };
        match request.send_for_bytes() {
            Ok(reply) if is_proof(&reply) => return Ok(Some(host)),
            Err(outage @ RequestError::Outage(_)) => return Err(outage),
            _ => {}
        }
    }
    Ok(None)
}
