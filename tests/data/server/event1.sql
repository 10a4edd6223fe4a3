PRAGMA application_id = 1397707605;
PRAGMA user_version = 2;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE journals (
    key TEXT PRIMARY KEY,
    head TEXT NOT NULL);
INSERT INTO journals VALUES('HGTT83MN','{"version":1,"event":{"title":"第1回 素数杯","format":"blocks","games":1,"wins":1,"late_wins":0,"late_from":8,"rounds":0,"blocks":2,"advance":2,"scoring":"matches","first":"alternate","duplicate":true,"held_rounds":false,"timed_draws":false,"real_cards":false,"settings":{"rules":"beginner","clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":0}},"organiser":"b4fd9e5fe601e831c9823a5424c78c22739875e76c29331c499bde3faa34a8af","commentator":"693950a7f5095a3ca6ac5bd22f82c7f47e49f5ee15401d50b1b937365d11edd5"}');
INSERT INTO journals VALUES('EEEH57DSURVV','{"version":1,"settings":{"rules":"beginner","seats":[{"kind":"human","name":"=1+1"},{"kind":"human","name":"Dan"}],"clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":0},"room":{"listed":false,"wins":1,"first":"alternate","games":1},"seats":[{"holder":"","wins":0},{"holder":"","wins":0}],"owner":0,"game":1,"fixture":{"event":"HGTT83MN","sealed":true,"commentary":false},"deal":{"secret":"a020afdbef3e6299fc6c2ee5fb7e33ac977b8599579add465f361a957f0be5c6","first":1,"replay":"EEEH57DSURVV"}}');
INSERT INTO journals VALUES('5RK25RKPANY9','{"version":1,"settings":{"rules":"beginner","seats":[{"kind":"human","name":"はなこ"},{"kind":"human","name":"たろう"}],"clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":0},"room":{"listed":false,"wins":1,"first":"alternate","games":1},"seats":[{"holder":"","wins":0},{"holder":"","wins":0}],"owner":0,"game":1,"fixture":{"event":"HGTT83MN","sealed":true,"commentary":false},"deal":{"secret":"a020afdbef3e6299fc6c2ee5fb7e33ac977b8599579add465f361a957f0be5c6","first":0,"replay":"5RK25RKPANY9"}}');
INSERT INTO journals VALUES('HGTT83MN/7','{"version":1,"settings":{"rules":"beginner","seats":[{"kind":"human","name":"=1+1"},{"kind":"human","name":"Dan"}],"clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":0},"room":{"listed":false,"wins":1,"first":"alternate"},"seats":[{"holder":"entrant 1","wins":0},{"holder":"entrant 3","wins":0}],"owner":0,"game":1,"fixture":{"event":"HGTT83MN","sealed":true,"commentary":false},"deal":{"secret":"4edc2fbde5a712e37b5036d2980dd8b261ebdc9b74f6de72347380959f9dd5b1","first":1,"replay":"2FAAFTW9ZH34"}}');
INSERT INTO journals VALUES('F4Q48AV6','{"version":1,"event":{"title":"","format":"swiss","games":0,"wins":1,"late_wins":0,"late_from":8,"rounds":0,"blocks":2,"advance":2,"scoring":"matches","first":"alternate","duplicate":false,"held_rounds":false,"timed_draws":false,"real_cards":true,"settings":{"rules":"official","clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":1200}},"organiser":"4d36152e7a07bee7d8cbcd899693f8948b685bb8453c0655aedd31b3e160c95f","commentator":"46166a624ee8774a524b2f3798f0c8473b540c7838862d130fb56bb2687729a1"}');
CREATE TABLE moves (
    key TEXT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (key, number)
  ) WITHOUT ROWID;
INSERT INTO moves VALUES('5RK25RKPANY9',0,'{"at":498,"seat":0,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('5RK25RKPANY9',1,'{"at":500,"seat":1,"action":{"type":"resign"}}');
INSERT INTO moves VALUES('EEEH57DSURVV',0,'{"at":500,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('EEEH57DSURVV',1,'{"at":504,"seat":1,"action":{"type":"resign"}}');
INSERT INTO moves VALUES('F4Q48AV6',0,'{"type":"enter","name":"A","bot":"","holder":""}');
INSERT INTO moves VALUES('F4Q48AV6',1,'{"type":"enter","name":"B","bot":"","holder":""}');
INSERT INTO moves VALUES('F4Q48AV6',2,'{"type":"start"}');
INSERT INTO moves VALUES('F4Q48AV6',3,'{"type":"pair","round":0,"among":0,"secret":"6d3e7e4111b6d3646620b0f3e75416a447a827eb7389868295d2e40311e843fe","pairings":[[0,0,1,1]]}');
INSERT INTO moves VALUES('F4Q48AV6',4,'{"type":"stop"}');
INSERT INTO moves VALUES('HGTT83MN',0,'{"type":"enter","name":"はなこ","bot":"","holder":"39f08a943ddc81d13bfaca0d049b40073b14c00248ccfcf3cde522972187ad2f"}');
INSERT INTO moves VALUES('HGTT83MN',1,'{"type":"enter","name":"=1+1","bot":"","holder":"25a69ae3852f2a83b2920f634c31702f95baeee605afb2edbd669f17c86014ee"}');
INSERT INTO moves VALUES('HGTT83MN',2,'{"type":"enter","name":"Cat","bot":"","holder":"cc3bb34628ac1651e55723d0073c798dad40fdf79a888ae01681e663bc720fa2"}');
INSERT INTO moves VALUES('HGTT83MN',3,'{"type":"enter","name":"Dan","bot":"","holder":"a5c4f613da61659e445e021afa337fe910234b713aa8c9d3ec501fecefe1b1b2"}');
INSERT INTO moves VALUES('HGTT83MN',4,'{"type":"enter","name":"Eve","bot":"","holder":"0a4764aa2267cf40069105cbd25f6eac51c2debc21c0698bbad8d39ad04572db"}');
INSERT INTO moves VALUES('HGTT83MN',5,'{"type":"commentary","on":false}');
INSERT INTO moves VALUES('HGTT83MN',6,'{"type":"roll_call"}');
INSERT INTO moves VALUES('HGTT83MN',7,'{"type":"check_in","entrant":0}');
INSERT INTO moves VALUES('HGTT83MN',8,'{"type":"check_in","entrant":1}');
INSERT INTO moves VALUES('HGTT83MN',9,'{"type":"check_in","entrant":2}');
INSERT INTO moves VALUES('HGTT83MN',10,'{"type":"check_in","entrant":3}');
INSERT INTO moves VALUES('HGTT83MN',11,'{"type":"seed","order":[1,0]}');
INSERT INTO moves VALUES('HGTT83MN',12,'{"type":"start"}');
INSERT INTO moves VALUES('HGTT83MN',13,'{"type":"pair","round":0,"among":0,"secret":"902c00b21819986504ce45fa989107e69bb230d2b330b5c47f899124cdee8576","pairings":[[0,1,3,1],[1,0,2,0]]}');
INSERT INTO moves VALUES('HGTT83MN',14,'{"type":"pause"}');
INSERT INTO moves VALUES('HGTT83MN',15,'{"type":"admit","entrant":4}');
INSERT INTO moves VALUES('HGTT83MN',16,'{"type":"withdraw","entrant":4}');
INSERT INTO moves VALUES('HGTT83MN',17,'{"type":"start"}');
INSERT INTO moves VALUES('HGTT83MN',18,'{"type":"rename","entrant":2,"name":"たろう"}');
INSERT INTO moves VALUES('HGTT83MN',19,'{"type":"relink","entrant":3,"holder":"adfb70007acdd86f7d53e530074d8fe92d3a299bf096c0da1e575a3b89de4dec"}');
INSERT INTO moves VALUES('HGTT83MN',20,'{"type":"played","match":0,"first":1,"winner":0,"replay":"EEEH57DSURVV"}');
INSERT INTO moves VALUES('HGTT83MN',21,'{"type":"played","match":1,"first":0,"winner":0,"replay":"5RK25RKPANY9"}');
INSERT INTO moves VALUES('HGTT83MN',22,'{"type":"pair","round":1,"among":0,"secret":"adb0bfb1cb8dcc8902a5635690dd969e3db8bdecb4c58d2855b0e2e2b5919139","pairings":[[0,1,4,0]]}');
INSERT INTO moves VALUES('HGTT83MN',23,'{"type":"rule","match":2,"ruling":{"wins":[1,0],"absent":[false,true]},"note":"","routine":true}');
INSERT INTO moves VALUES('HGTT83MN',24,'{"type":"pair","round":2,"among":0,"secret":"b161badc2d8bb87facbcf8411507ac123e6a7c45669cfdaee6dc5291e6ac70b3","pairings":[[0,3,4,1]]}');
INSERT INTO moves VALUES('HGTT83MN',25,'{"type":"rule","match":3,"ruling":{"wins":[1,0],"absent":[false,true]},"note":"","routine":true}');
INSERT INTO moves VALUES('HGTT83MN',26,'{"type":"bracket","places":[1,2,0,3]}');
INSERT INTO moves VALUES('HGTT83MN',27,'{"type":"pair","round":3,"among":4,"secret":"d0d44e03ed54f1ac660df0e4ad8b25aa13b46d3796243ce0c63ef51a54fa54b8","pairings":[[0,1,2,0],[1,0,3,0]]}');
INSERT INTO moves VALUES('HGTT83MN',28,'{"type":"rule","match":4,"ruling":{"wins":[1,0],"absent":[false,true]},"note":"","routine":false}');
INSERT INTO moves VALUES('HGTT83MN',29,'{"type":"rule","match":5,"ruling":{"wins":[1,0]},"note":"","routine":false}');
INSERT INTO moves VALUES('HGTT83MN',30,'{"type":"pair","round":4,"among":2,"secret":"54401162fcf1fe7675229d6311c35e110aefe508a8b49b7d7bf23b7bc49692f8","pairings":[[0,1,0,1]]}');
INSERT INTO moves VALUES('HGTT83MN',31,'{"type":"rule","match":5,"ruling":{"wins":[0,1]},"note":"入力ミス","routine":false}');
INSERT INTO moves VALUES('HGTT83MN',32,'{"type":"annul","match":6}');
INSERT INTO moves VALUES('HGTT83MN',33,'{"type":"pair","round":4,"among":2,"secret":"48b32958e3419f871cd37c0db48d9406309e73699dac0460f9eb498c03832d78","pairings":[[0,1,3,1]]}');
INSERT INTO moves VALUES('HGTT83MN/7',0,'{"at":508,"seat":1,"action":{"type":"draw"}}');
CREATE TABLE ledger (
    key TEXT PRIMARY KEY,
    keeping INTEGER NOT NULL,
    touched INTEGER NOT NULL,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    moves INTEGER NOT NULL,
    checksum INTEGER NOT NULL
  ) WITHOUT ROWID;
INSERT INTO ledger VALUES('5RK25RKPANY9',3,1798576147,54417,886,2,-1172434844142179138);
INSERT INTO ledger VALUES('EEEH57DSURVV',3,1798576147,54417,875,2,-8875287158146433676);
INSERT INTO ledger VALUES('F4Q48AV6',3,1798576149,54417,1142,5,518515380976417702);
INSERT INTO ledger VALUES('HGTT83MN',2,1798576148,54417,4290,34,-1087929639694664113);
INSERT INTO ledger VALUES('HGTT83MN/7',2,1798576149,54417,807,1,1840252662175302165);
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
CREATE TABLE copy_parts (
    revision TEXT NOT NULL,
    number INTEGER NOT NULL,
    part BLOB NOT NULL,
    PRIMARY KEY (revision, number)
  );
CREATE TABLE browsers (
    digest TEXT PRIMARY KEY,
    copy TEXT,
    payer INTEGER NOT NULL,
    bytes INTEGER NOT NULL DEFAULT 200
  ) WITHOUT ROWID;
CREATE TABLE usage (payer INTEGER PRIMARY KEY, bytes INTEGER NOT NULL);
INSERT INTO usage VALUES(-1,8000);
INSERT INTO usage VALUES(54417,8000);
CREATE TABLE salt (salt TEXT NOT NULL);
INSERT INTO salt VALUES('F10D2EC03C06233203BCD8BC3D0C2B87');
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
