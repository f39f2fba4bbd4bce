-- Those who were admitted to a hosted session, with the hashes of their tokens.
CREATE TABLE rosters (
    session INTEGER PRIMARY KEY REFERENCES sessions ON DELETE CASCADE,
    roster TEXT NOT NULL
) STRICT;
