-- A checkout or a redeemed gift. Its pack is copied in, so a later change of price leaves it as it was.
CREATE TABLE purchases (
    id BIGINT PRIMARY KEY,
    -- Random, so that it means the same to a profile whatever the server's address.
    serial TEXT NOT NULL UNIQUE,
    player BIGINT NOT NULL,
    name TEXT NOT NULL,
    coins BIGINT NOT NULL,
    -- In Stripe's unit. A gift has 0, and no currency.
    amount BIGINT NOT NULL,
    currency TEXT NOT NULL,
    status TEXT NOT NULL,
    -- Stripe's id and page. Both are empty for a gift, and until Stripe has answered.
    session TEXT NOT NULL,
    url TEXT NOT NULL,
    created_at BIGINT NOT NULL,
    -- When Stripe was last asked about it, and how many times.
    checked_at BIGINT NOT NULL,
    checks BIGINT NOT NULL
);
CREATE INDEX purchases_by_player ON purchases (player, id);
CREATE INDEX purchases_by_session ON purchases (session);

-- Every coin given or taken back. Rows are only ever added.
CREATE TABLE ledger (
    id BIGINT PRIMARY KEY,
    purchase BIGINT NOT NULL,
    coins BIGINT NOT NULL,
    status TEXT NOT NULL,
    entered_at BIGINT NOT NULL
);
CREATE INDEX ledger_by_purchase ON ledger (purchase);

CREATE TABLE gifts (
    code_hash TEXT PRIMARY KEY,
    coins BIGINT NOT NULL,
    made_at BIGINT NOT NULL,
    revoked BIGINT NOT NULL,
    purchase BIGINT
);
