-- Revision 0003, with data in it. Never edit this: every later release must open it.
BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE cards (
	id TEXT NOT NULL, 
	run_id TEXT, 
	poll_id TEXT, 
	number INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	cue TEXT, 
	position INTEGER, 
	languages TEXT NOT NULL, 
	posted_at DOUBLE NOT NULL, 
	is_undone BOOLEAN NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE, 
	FOREIGN KEY(poll_id) REFERENCES polls (id) ON DELETE CASCADE
);
INSERT INTO "cards" VALUES('5501ea8fb614','0a0a0a0a0a0a',NULL,0,'cue','{"kind": "message", "text": "sheet-welcome", "name": ""}',0,'',1.79818108072789525986e+09,0);
INSERT INTO "cards" VALUES('122dde33c3e4','0a0a0a0a0a0a','0b0b0b0b0b0b',1,'vote',NULL,1,'en zh-Hant',1.79818108073052906987e+09,0);
INSERT INTO "cards" VALUES('0d0d0d0d0d0d','0a0a0a0a0a0a',NULL,-1,'welcome',NULL,NULL,'',1.79826991834370756152e+09,0);
CREATE TABLE copies (
	card_id TEXT NOT NULL, 
	space TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	state TEXT NOT NULL, 
	changed_at DOUBLE NOT NULL, 
	is_direct BOOLEAN NOT NULL, 
	is_stale BOOLEAN NOT NULL, 
	messages TEXT NOT NULL, 
	PRIMARY KEY (card_id, space, channel), 
	FOREIGN KEY(card_id) REFERENCES cards (id) ON DELETE CASCADE
);
INSERT INTO "copies" VALUES('122dde33c3e4','telegram:-1','7','','sent',1.79826991829845952985e+09,0,0,'42');
INSERT INTO "copies" VALUES('0d0d0d0d0d0d','discord:5','50','','sent',1.79826991835936808583e+09,1,0,'76');
INSERT INTO "copies" VALUES('122dde33c3e4','discord:5','50','','sent',1.7982699183653242588e+09,0,0,'77');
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
	opened_at DOUBLE NOT NULL,
	is_open BOOLEAN NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "polls" VALUES('0b0b0b0b0b0b','telegram:-1','7','/check 60','3.12 20.55 132.57 10000','en zh-Hant','0a0a0a0a0a0a',1.7981810807341053486e+09,1);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	run_id TEXT NOT NULL, 
	space TEXT NOT NULL, 
	channel TEXT NOT NULL, 
	thread TEXT NOT NULL, 
	language TEXT NOT NULL, 
	fallback_language TEXT NOT NULL, 
	name TEXT NOT NULL, 
	link TEXT NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	FOREIGN KEY(run_id) REFERENCES runs (id) ON DELETE CASCADE
);
INSERT INTO "rooms" VALUES('47caf9c8c94d','0a0a0a0a0a0a','telegram:-1','7','','','','','',1798178400.0);
INSERT INTO "rooms" VALUES('0c0c0c0c0c0c','0a0a0a0a0a0a','discord:5','50','','','en','#general','https://discord.gg/example',1.79826991834758663176e+09);
CREATE TABLE runs (
	id TEXT NOT NULL,
	space TEXT NOT NULL,
	cues TEXT NOT NULL,
	position INTEGER NOT NULL,
	version INTEGER NOT NULL,
	started_at DOUBLE NOT NULL,
	is_open BOOLEAN NOT NULL, title TEXT DEFAULT '' NOT NULL, ended_at DOUBLE, stage TEXT,
	PRIMARY KEY (id)
);
INSERT INTO "runs" VALUES('0a0a0a0a0a0a','telegram:-1','[{"kind": "message", "text": "sheet-welcome", "name": ""}, {"kind": "command", "text": "/guess /check 60", "name": ""}, {"kind": "point", "text": "歡迎", "name": ""}, {"kind": "example", "text": "/check 1d", "name": "day"}]',2,2,1798178400.0,1,'Sunday lab',NULL,'example-stage-link-000000');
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
CREATE INDEX polls_by_place ON polls (space, channel);
CREATE INDEX votes_by_person ON votes (person);
CREATE INDEX updates_by_holder ON updates (holder);
CREATE INDEX rooms_by_run ON rooms (run_id);
CREATE INDEX rooms_by_place ON rooms (space, channel);
CREATE INDEX cards_by_poll ON cards (poll_id);
CREATE INDEX cards_by_run ON cards (run_id);
CREATE INDEX copies_by_space ON copies (space);
CREATE INDEX copies_by_state ON copies (state, is_stale);
CREATE INDEX runs_by_space ON runs (space);
CREATE INDEX runs_by_stage ON runs (stage);
CREATE INDEX polls_by_run ON polls (run_id);
COMMIT;
