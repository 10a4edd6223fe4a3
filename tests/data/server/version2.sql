PRAGMA application_id = 1397707605;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE journals (
    key TEXT PRIMARY KEY,
    head TEXT NOT NULL);
INSERT INTO journals VALUES('ZN464HZCJVW6','{"version":1,"settings":{"rules":"official","seats":[{"kind":"human","name":"あ"},{"kind":"human","name":"B"}],"clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":1200},"room":{"listed":false,"wins":1,"first":"alternate"},"seats":[{"holder":"","wins":0},{"holder":"","wins":0}],"owner":0,"game":1,"deal":{"secret":"55dbad85623dd8e3e0675f9bc3889e96d125d823afa115924a768b8d2c144457","replay":"ZN464HZCJVW6"}}');
INSERT INTO journals VALUES('H2J6MT','{"version":1,"settings":{"rules":"official","seats":[{"kind":"human","name":"あ"},{"kind":"human","name":"B"}],"clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":1200},"room":{"listed":false,"wins":1,"first":"alternate"},"seats":[{"holder":"64122d1006343c5bd87324c26bbbc6e246e30c07781d207d22779cbe4dd2112b","wins":0},{"holder":"9af8d6ef48f7ac05fb47ff1475d949f48cf1ce13f2bc0a235989d60781e9cf37","wins":0}],"owner":0,"game":2,"deal":{"secret":"c0d504bb3cbd2e32975924e8ea13eb5d34256afd0000c2f4173b2c4a261d9b76","first":0,"replay":"BAJGL58K2KZC"}}');
INSERT INTO journals VALUES('4TNW7293XCCRKNVD','{"version":1,"settings":{"rules":"official","seats":[{"kind":"human"},{"kind":"bot","bot":"weak"}],"clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":1200},"seats":[{"holder":"8e399e447fe89f740a946701d410899fa2ee65b7cca0f96d565d7300f85aeac0","wins":0},{"holder":"","wins":0}],"owner":0,"game":1,"deal":{"secret":"60dd61c3cb495685ed2d69b61123fc3e55212fdd6d3c1c5ca611ab2c3aa13ddb","start":{"hands":["46","89"],"stock":"","turn":0}}}');
CREATE TABLE moves (
    key TEXT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (key, number)
  ) WITHOUT ROWID;
INSERT INTO moves VALUES('H2J6MT',0,'{"at":34,"seat":0,"action":{"type":"play","play":"2"}}');
INSERT INTO moves VALUES('H2J6MT',1,'{"at":58,"seat":1,"action":{"type":"play","play":"3"}}');
INSERT INTO moves VALUES('H2J6MT',2,'{"at":90,"seat":0,"action":{"type":"play","play":"5"}}');
INSERT INTO moves VALUES('ZN464HZCJVW6',0,'{"at":23,"seat":1,"action":{"type":"play","play":"3"}}');
INSERT INTO moves VALUES('ZN464HZCJVW6',1,'{"at":38,"seat":0,"action":{"type":"play","play":"J"}}');
INSERT INTO moves VALUES('ZN464HZCJVW6',2,'{"at":48,"seat":1,"action":{"type":"play","play":"K"}}');
INSERT INTO moves VALUES('ZN464HZCJVW6',3,'{"at":62,"seat":0,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('ZN464HZCJVW6',4,'{"at":73,"seat":1,"action":{"type":"resign"}}');
CREATE TABLE ledger (
    key TEXT PRIMARY KEY,
    keeping INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    checksum INTEGER NOT NULL
  ) WITHOUT ROWID;
INSERT INTO ledger VALUES('4TNW7293XCCRKNVD',0,1798557305,15984385,665,0,1387974930997454614);
INSERT INTO ledger VALUES('H2J6MT',2,1798557305,15984385,1031,3,-1370878405027087878);
INSERT INTO ledger VALUES('ZN464HZCJVW6',3,1798557305,15984385,1041,5,-5460890749605345414);
CREATE TABLE copies (
    id TEXT PRIMARY KEY,
    revision TEXT NOT NULL,
    saved INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    checksum TEXT NOT NULL,
    code TEXT UNIQUE,
    code_until INTEGER,
    code_used INTEGER
  ) WITHOUT ROWID;
INSERT INTO copies VALUES('45e021b710','e95b24cdc3467c8be8712e5c',1798557305968,15984385,422,'8491cdc3ab32e7995a4eed163f46326a9ba041bfb228f6507c6962d960e42a6a','7db6b95d2d58526293189bf197a2210e7e27831ba16d72239d5b5f217e342bcc',1798557905,1);
CREATE TABLE copy_parts (
    revision TEXT NOT NULL,
    number INTEGER NOT NULL,
    part BLOB NOT NULL,
    PRIMARY KEY (revision, number)
  );
INSERT INTO copy_parts VALUES('e95b24cdc3467c8be8712e5c',0,X'36313320e3828de3818fe38184e381a1e38195e38293');
CREATE TABLE browsers (
    digest TEXT PRIMARY KEY,
    copy TEXT,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 200
  ) WITHOUT ROWID;
INSERT INTO browsers VALUES('1fa65662d987437377ac108776c32e9c5c4532af8e0dc37f28d8327124a71562','45e021b710',15984385,200);
INSERT INTO browsers VALUES('8ab6f61169a651c2d8287b52750c851afcde2bdeb5d3ae87902b65f8cb2acaa8',NULL,15984385,200);
INSERT INTO browsers VALUES('c5051d974b442d733016db3544e72a5575f195a484c2a05a00511ac59d3113c9','45e021b710',15984385,200);
CREATE TABLE usage (payer INTEGER PRIMARY KEY, bytes INTEGER NOT NULL);
INSERT INTO usage VALUES(-1,3759);
INSERT INTO usage VALUES(15984385,3759);
CREATE TABLE salt (salt TEXT NOT NULL);
INSERT INTO salt VALUES('85695E0C48B8CAFAA353C0791D5E2D6E');
CREATE INDEX spare_tables ON ledger (keeping, touched) WHERE keeping < 2;
CREATE INDEX spare_tables_by_payer ON ledger (payer, keeping, touched) WHERE keeping < 2;
CREATE INDEX browsers_by_copy ON browsers (copy);
CREATE TRIGGER ledger_added AFTER INSERT ON ledger BEGIN INSERT INTO usage VALUES (new.payer, +new.bytes), (-1, +new.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER ledger_changed AFTER UPDATE OF payer, bytes ON ledger BEGIN INSERT INTO usage VALUES (new.payer, +new.bytes), (-1, +new.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; INSERT INTO usage VALUES (old.payer, -old.bytes), (-1, -old.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER ledger_removed AFTER DELETE ON ledger BEGIN INSERT INTO usage VALUES (old.payer, -old.bytes), (-1, -old.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER copies_added AFTER INSERT ON copies BEGIN INSERT INTO usage VALUES (new.payer, +new.bytes), (-1, +new.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER copies_changed AFTER UPDATE OF payer, bytes ON copies BEGIN INSERT INTO usage VALUES (new.payer, +new.bytes), (-1, +new.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; INSERT INTO usage VALUES (old.payer, -old.bytes), (-1, -old.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER copies_removed AFTER DELETE ON copies BEGIN INSERT INTO usage VALUES (old.payer, -old.bytes), (-1, -old.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER browsers_added AFTER INSERT ON browsers BEGIN INSERT INTO usage VALUES (new.payer, +new.bytes), (-1, +new.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER browsers_changed AFTER UPDATE OF payer, bytes ON browsers BEGIN INSERT INTO usage VALUES (new.payer, +new.bytes), (-1, +new.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; INSERT INTO usage VALUES (old.payer, -old.bytes), (-1, -old.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
CREATE TRIGGER browsers_removed AFTER DELETE ON browsers BEGIN INSERT INTO usage VALUES (old.payer, -old.bytes), (-1, -old.bytes) ON CONFLICT (payer) DO UPDATE SET bytes = bytes + excluded.bytes; END;
COMMIT;
