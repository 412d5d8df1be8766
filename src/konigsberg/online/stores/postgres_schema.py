"""The tables in PostgreSQL, all in the schema `konigsberg`."""

from collections.abc import Sequence

# Step N turns schema version N into N + 1. Add steps at the end, and never change a released one.
MIGRATIONS: Sequence[str] = (
    """
    CREATE TABLE games (
        id text PRIMARY KEY,
        created float8 NOT NULL,
        updated float8 NOT NULL,
        version integer NOT NULL,
        status text NOT NULL,
        result text NOT NULL,
        deadline float8,
        listed smallint NOT NULL,
        club text,
        state text NOT NULL,
        checksum bigint NOT NULL
    );
    CREATE INDEX invitations ON games (created) WHERE status = 'waiting';
    CREATE INDEX deadlines ON games (deadline) WHERE deadline IS NOT NULL;
    CREATE INDEX lobby ON games (updated) WHERE listed = 1 AND status != 'over';
    CREATE INDEX club_games ON games (club) WHERE club IS NOT NULL;
    CREATE TABLE owners (id text, owner text, PRIMARY KEY (id, owner));
    CREATE INDEX owned ON owners (owner);
    CREATE TABLE links (
        id text PRIMARY KEY, token_hash text NOT NULL UNIQUE, scope text NOT NULL,
        owner text NOT NULL, maker text NOT NULL, parent text, game text, created float8 NOT NULL
    );
    CREATE INDEX link_owners ON links (owner);
    CREATE INDEX link_makers ON links (maker);
    CREATE TABLE clubs (
        id text PRIMARY KEY, created float8 NOT NULL, version integer NOT NULL,
        state text NOT NULL, checksum bigint NOT NULL
    );
    CREATE TABLE server_time (seconds float8 NOT NULL);
    INSERT INTO server_time VALUES (0);

    -- These are of the moment: they cost no wait for the disk, and a crash empties them.
    CREATE UNLOGGED TABLE servers (id text PRIMARY KEY, seen timestamptz NOT NULL);
    CREATE UNLOGGED TABLE presence (
        server text, game text, seats jsonb, PRIMARY KEY (game, server)
    );
    CREATE INDEX present_on ON presence (server);
    CREATE UNLOGGED TABLE quotas (spender text, spent float8, count integer);
    CREATE INDEX spenders ON quotas (spender);
    """,
)
