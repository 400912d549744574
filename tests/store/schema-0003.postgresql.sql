-- Revision 0003, with data in it. Never edit this: every later release must open it.
CREATE TABLE public.alembic_version (
    version_num character varying(32) NOT NULL
);
CREATE TABLE public.cards (
    id text NOT NULL,
    run_id text,
    poll_id text,
    number integer NOT NULL,
    kind text NOT NULL,
    cue text,
    "position" integer,
    languages text NOT NULL,
    posted_at double precision NOT NULL,
    is_undone boolean NOT NULL
);
CREATE TABLE public.copies (
    card_id text NOT NULL,
    space text NOT NULL,
    channel text NOT NULL,
    thread text NOT NULL,
    state text NOT NULL,
    changed_at double precision NOT NULL,
    is_direct boolean NOT NULL,
    is_stale boolean NOT NULL,
    messages text NOT NULL
);
CREATE TABLE public.languages (
    owner text NOT NULL,
    language text NOT NULL
);
CREATE TABLE public.parked (
    token text NOT NULL,
    space text NOT NULL,
    body text NOT NULL,
    parked_at double precision NOT NULL
);
CREATE TABLE public.polls (
    id text NOT NULL,
    space text NOT NULL,
    channel text NOT NULL,
    line text NOT NULL,
    choices text NOT NULL,
    languages text NOT NULL,
    run_id text,
    opened_at double precision NOT NULL,
    is_open boolean NOT NULL
);
CREATE TABLE public.rooms (
    id text NOT NULL,
    run_id text NOT NULL,
    space text NOT NULL,
    channel text NOT NULL,
    thread text NOT NULL,
    language text NOT NULL,
    fallback_language text NOT NULL,
    name text NOT NULL,
    link text NOT NULL,
    joined_at double precision NOT NULL
);
CREATE TABLE public.runs (
    id text NOT NULL,
    space text NOT NULL,
    cues text NOT NULL,
    "position" integer NOT NULL,
    version integer NOT NULL,
    started_at double precision NOT NULL,
    is_open boolean NOT NULL,
    title text DEFAULT ''::text NOT NULL,
    ended_at double precision,
    stage text
);
CREATE TABLE public.saved (
    space text NOT NULL,
    kind text NOT NULL,
    name text NOT NULL,
    body text NOT NULL
);
CREATE TABLE public.sends (
    chat text NOT NULL,
    times text NOT NULL,
    sent_at double precision NOT NULL
);
CREATE TABLE public.updates (
    bot bigint NOT NULL,
    id bigint NOT NULL,
    body text,
    received_at double precision NOT NULL,
    has_begun boolean NOT NULL,
    holder text,
    held_until double precision NOT NULL
);
CREATE TABLE public.votes (
    poll_id text NOT NULL,
    person text NOT NULL,
    choice integer NOT NULL
);
INSERT INTO public.alembic_version VALUES ('0003');
INSERT INTO public.cards VALUES ('167fd8b02591', '0a0a0a0a0a0a', NULL, 0, 'cue', '{"kind": "message", "text": "sheet-welcome", "name": ""}', 0, '', 1798181080.8469858, false);
INSERT INTO public.cards VALUES ('3e0b4d414967', '0a0a0a0a0a0a', '0b0b0b0b0b0b', 1, 'vote', NULL, 1, 'en zh-Hant', 1798181080.8501995, false);
INSERT INTO public.cards VALUES ('0d0d0d0d0d0d', '0a0a0a0a0a0a', NULL, -1, 'welcome', NULL, NULL, '', 1798269918.6534107, false);
INSERT INTO public.copies VALUES ('3e0b4d414967', 'telegram:-1', '7', '', 'sent', 1798269918.6064248, false, false, '42');
INSERT INTO public.copies VALUES ('0d0d0d0d0d0d', 'discord:5', '50', '', 'sent', 1798269918.6833005, true, false, '76');
INSERT INTO public.copies VALUES ('3e0b4d414967', 'discord:5', '50', '', 'sent', 1798269918.6878324, false, false, '77');
INSERT INTO public.languages VALUES ('telegram:9', 'zh-Hans');
INSERT INTO public.languages VALUES ('telegram:-1', 'en+zh-Hant');
INSERT INTO public.parked VALUES ('example:0123456789ab', 'telegram:-1', '["我們的", "/check 7m"]', 1798181080.8391623);
INSERT INTO public.polls VALUES ('0b0b0b0b0b0b', 'telegram:-1', '7', '/check 60', '3.12 20.55 132.57 10000', 'en zh-Hant', '0a0a0a0a0a0a', 1798181080.8532887, true);
INSERT INTO public.rooms VALUES ('ab2aff09ec15', '0a0a0a0a0a0a', 'telegram:-1', '7', '', '', '', '', '', 1798178400);
INSERT INTO public.rooms VALUES ('0c0c0c0c0c0c', '0a0a0a0a0a0a', 'discord:5', '50', '', '', 'en', '#general', 'https://discord.gg/example', 1798269918.660314);
INSERT INTO public.runs VALUES ('0a0a0a0a0a0a', 'telegram:-1', '[{"kind": "message", "text": "sheet-welcome", "name": ""}, {"kind": "command", "text": "/guess /check 60", "name": ""}, {"kind": "point", "text": "歡迎", "name": ""}, {"kind": "example", "text": "/check 1d", "name": "day"}]', 2, 2, 1798178400, true, 'Sunday lab', NULL, 'example-stage-link-000000');
INSERT INTO public.saved VALUES ('telegram:-1', 'example', '我們的', '/check 5m at 2000');
INSERT INTO public.saved VALUES ('telegram:-1', 'sheet', 'sunday', '# 歡迎
/guess /check 60
/reveal');
INSERT INTO public.sends VALUES ('-1', '[1798216063.9899921]', 1798216063.9899921);
INSERT INTO public.updates VALUES (4242, 2, '{"update_id": 2}', 1798216063.992293, false, '', 1798216083.992293);
INSERT INTO public.updates VALUES (4242, 1, NULL, 1798216063.992293, false, NULL, 1798216083.992293);
INSERT INTO public.votes VALUES ('0b0b0b0b0b0b', 'telegram:9', 2);
INSERT INTO public.votes VALUES ('0b0b0b0b0b0b', 'telegram:10', 3);
ALTER TABLE ONLY public.alembic_version
    ADD CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.copies
    ADD CONSTRAINT copies_pkey PRIMARY KEY (card_id, space, channel);
ALTER TABLE ONLY public.languages
    ADD CONSTRAINT languages_pkey PRIMARY KEY (owner);
ALTER TABLE ONLY public.parked
    ADD CONSTRAINT parked_pkey PRIMARY KEY (token);
ALTER TABLE ONLY public.polls
    ADD CONSTRAINT polls_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);
ALTER TABLE ONLY public.saved
    ADD CONSTRAINT saved_pkey PRIMARY KEY (space, kind, name);
ALTER TABLE ONLY public.sends
    ADD CONSTRAINT sends_pkey PRIMARY KEY (chat);
ALTER TABLE ONLY public.updates
    ADD CONSTRAINT updates_pkey PRIMARY KEY (bot, id);
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_pkey PRIMARY KEY (poll_id, person);
CREATE INDEX cards_by_poll ON public.cards USING btree (poll_id);
CREATE INDEX cards_by_run ON public.cards USING btree (run_id);
CREATE INDEX copies_by_space ON public.copies USING btree (space);
CREATE INDEX copies_by_state ON public.copies USING btree (state, is_stale);
CREATE INDEX polls_by_place ON public.polls USING btree (space, channel);
CREATE INDEX polls_by_run ON public.polls USING btree (run_id);
CREATE INDEX rooms_by_place ON public.rooms USING btree (space, channel);
CREATE INDEX rooms_by_run ON public.rooms USING btree (run_id);
CREATE INDEX runs_by_space ON public.runs USING btree (space);
CREATE INDEX runs_by_stage ON public.runs USING btree (stage);
CREATE INDEX updates_by_holder ON public.updates USING btree (holder);
CREATE INDEX votes_by_person ON public.votes USING btree (person);
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_poll_id_fkey FOREIGN KEY (poll_id) REFERENCES public.polls(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.cards
    ADD CONSTRAINT cards_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.copies
    ADD CONSTRAINT copies_card_id_fkey FOREIGN KEY (card_id) REFERENCES public.cards(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.rooms
    ADD CONSTRAINT rooms_run_id_fkey FOREIGN KEY (run_id) REFERENCES public.runs(id) ON DELETE CASCADE;
ALTER TABLE ONLY public.votes
    ADD CONSTRAINT votes_poll_id_fkey FOREIGN KEY (poll_id) REFERENCES public.polls(id) ON DELETE CASCADE;
