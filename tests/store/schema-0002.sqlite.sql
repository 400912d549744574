-- Revision 0002, with data in it. Never edit this: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE languages (
	owner TEXT NOT NULL,
	language TEXT NOT NULL,
	PRIMARY KEY (owner)
);
INSERT INTO "languages" VALUES('telegram:9','zh-Hans');
INSERT INTO "languages" VALUES('telegram:-1','en+zh-Hant');
CREATE TABLE parked (
	token TEXT NOT NULL,
	space TEXT NOT NULL,
	body TEXT NOT NULL,
	parked_at DOUBLE NOT NULL,
	PRIMARY KEY (token)
);
INSERT INTO "parked" VALUES('example:0123456789ab','telegram:-1','["我們的", "/check 7m"]',1.79818108072070050235e+09);
CREATE TABLE polls (
	id TEXT NOT NULL,
	space TEXT NOT NULL,
	channel TEXT NOT NULL,
	line TEXT NOT NULL,
	choices TEXT NOT NULL,
	languages TEXT NOT NULL,
	run_id TEXT,
	run_version INTEGER,
	message_id TEXT,
	opened_at DOUBLE NOT NULL,
	revealing_since DOUBLE,
	is_open BOOLEAN NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "polls" VALUES('0b0b0b0b0b0b','telegram:-1','7','/check 60','3.12 20.55 132.57 10000','en zh-Hant','0a0a0a0a0a0a',1,'42',1.7981810807341053486e+09,NULL,1);
CREATE TABLE posts (
	run_id TEXT NOT NULL,
	version INTEGER NOT NULL,
	position INTEGER NOT NULL,
	posted_at DOUBLE NOT NULL,
	PRIMARY KEY (run_id, version),
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "posts" VALUES('0a0a0a0a0a0a',0,0,1.79818108072789525986e+09);
INSERT INTO "posts" VALUES('0a0a0a0a0a0a',1,1,1.79818108073052906987e+09);
CREATE TABLE runs (
	id TEXT NOT NULL,
	space TEXT NOT NULL,
	channel TEXT NOT NULL,
	cues TEXT NOT NULL,
	language TEXT NOT NULL,
	position INTEGER NOT NULL,
	version INTEGER NOT NULL,
	started_at DOUBLE NOT NULL,
	posting_since DOUBLE,
	is_open BOOLEAN NOT NULL, thread TEXT DEFAULT '' NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('0a0a0a0a0a0a','telegram:-1','7','[{"kind": "message", "text": "sheet-welcome", "name": ""}, {"kind": "command", "text": "/guess /check 60", "name": ""}, {"kind": "point", "text": "歡迎", "name": ""}, {"kind": "example", "text": "/check 1d", "name": "day"}]','',2,2,1798178400.0,NULL,1,'');
CREATE TABLE saved (
	space TEXT NOT NULL,
	kind TEXT NOT NULL,
	name TEXT NOT NULL,
	body TEXT NOT NULL,
	PRIMARY KEY (space, kind, name)
);
INSERT INTO "saved" VALUES('telegram:-1','example','我們的','/check 5m at 2000');
INSERT INTO "saved" VALUES('telegram:-1','sheet','sunday','# 歡迎
/guess /check 60
/reveal');
CREATE TABLE sends (
	chat TEXT NOT NULL, 
	times TEXT NOT NULL, 
	sent_at DOUBLE NOT NULL, 
	PRIMARY KEY (chat)
);
INSERT INTO "sends" VALUES('-1','[1798216063.8426628]',1.79821606384266281125e+09);
CREATE TABLE updates (
	bot BIGINT NOT NULL, 
	id BIGINT NOT NULL, 
	body TEXT, 
	received_at DOUBLE NOT NULL, 
	has_begun BOOLEAN NOT NULL, 
	holder TEXT, 
	held_until DOUBLE NOT NULL, 
	PRIMARY KEY (bot, id)
);
INSERT INTO "updates" VALUES(4242,1,NULL,1.79821606384494972223e+09,0,NULL,1.79821608384494972224e+09);
INSERT INTO "updates" VALUES(4242,2,'{"update_id": 2}',1.79821606384494972223e+09,0,'',1.79821608384494972224e+09);
CREATE TABLE votes (
	poll_id TEXT NOT NULL,
	person TEXT NOT NULL,
	choice INTEGER NOT NULL,
	PRIMARY KEY (poll_id, person),
	FOREIGN KEY(poll_id) REFERENCES polls (id) ON DELETE CASCADE
);
INSERT INTO "votes" VALUES('0b0b0b0b0b0b','telegram:9',2);
INSERT INTO "votes" VALUES('0b0b0b0b0b0b','telegram:10',3);
CREATE INDEX runs_by_place ON runs (space, channel);
CREATE INDEX polls_by_place ON polls (space, channel);
CREATE INDEX votes_by_person ON votes (person);
CREATE INDEX updates_by_holder ON updates (holder);
COMMIT;
