PRAGMA application_id = 1397707605;
PRAGMA user_version = 1;
PRAGMA foreign_keys=OFF;
BEGIN TRANSACTION;
CREATE TABLE journals (
    key TEXT PRIMARY KEY,
    head TEXT NOT NULL,
    lasting INTEGER NOT NULL,
    touched INTEGER NOT NULL
  );
INSERT INTO journals VALUES('YUKT7L6NMRGR','{"version":1,"settings":{"rules":"online,returns=reshuffle","seats":[{"kind":"human","name":"あ"},{"kind":"human","name":"B"}],"clock":{"turn":15,"study":60,"bank":300,"game":0,"timeout":"pass"},"assist":false,"pace":1200},"room":{"listed":true,"wins":3,"first":"loser"},"seats":[{"holder":"","wins":0},{"holder":"","wins":0}],"owner":0,"game":1,"deal":{"secret":"19b154521759a8336d6c4706991a3517de58245e9f0140f17ed6d550a5ee3f87","replay":"YUKT7L6NMRGR"}}',1,1798180464);
INSERT INTO journals VALUES('BWB9QV','{"version":1,"settings":{"rules":"online,returns=reshuffle","seats":[{"kind":"human","name":"あ"},{"kind":"human","name":"B"}],"clock":{"turn":15,"study":60,"bank":300,"game":0,"timeout":"pass"},"assist":false,"pace":1200},"room":{"listed":true,"wins":3,"first":"loser"},"seats":[{"holder":"e7885f80fc9be0c8055346611e4cb98b47e381565a65de1a53263aa7dfd9ea63","wins":1},{"holder":"6c75e5c832065f4e6bfb6e22b7b5d37bf8c20919354f147ed36ea7fd1eaac2b3","wins":0}],"owner":0,"game":2,"deal":{"secret":"2c0e489aa725971cb5c2d7084432534adab2a300ff4ec4b3ed6e764c2978cd9f","first":1,"replay":"MPPXLXJZ49P9"}}',0,1798180464);
INSERT INTO journals VALUES('NTJS4N4BFMK57F84','{"version":1,"settings":{"rules":"official","seats":[{"kind":"human"},{"kind":"bot","bot":"weak"}],"clock":{"turn":0,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":true,"pace":0},"seats":[{"holder":"1a58da21c6be5266123e3c968d5554089b732d5641bfe48d35ff2c50e5d9451f","wins":0},{"holder":"","wins":0}],"owner":0,"game":1,"seed":7,"deal":{"secret":"5d42c129081debeed243aade53f14f14c736529d5486bc35c539ecca2cfbab0b","start":{"hands":["AA2459QKX","468"],"stock":"T","field":"T3","reversed":false,"turn":0}}}',0,1798180465);
INSERT INTO journals VALUES('7T27ZDRXACDWNVRV','{"version":1,"settings":{"rules":"official,hand=26","seats":[{"kind":"human"},{"kind":"human"}],"clock":{"turn":2,"study":0,"bank":0,"game":0,"timeout":"pass"},"assist":false,"pace":1200},"seats":[{"holder":"a8db28e413c3588ede73415b0e05804cf0ab06d23188f8e68d56622217d0152b","wins":0},{"holder":"a8db28e413c3588ede73415b0e05804cf0ab06d23188f8e68d56622217d0152b","wins":0}],"owner":0,"game":1,"deal":{"secret":"cd30661ff571aa86dfe8268450f64400f8682fd98c65c5dab9861371514745bb"}}',0,1798180466);
CREATE TABLE moves (
    key TEXT NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (key, number)
  ) WITHOUT ROWID;
INSERT INTO moves VALUES('7T27ZDRXACDWNVRV',0,'{"at":82,"seat":1,"action":{"type":"play","play":"222"}}');
INSERT INTO moves VALUES('7T27ZDRXACDWNVRV',1,'{"at":176,"seat":0,"action":{"type":"discard","cards":["A"]}}');
INSERT INTO moves VALUES('7T27ZDRXACDWNVRV',2,'{"at":2176,"seat":0,"action":{"type":"pass","timed_out":true}}');
INSERT INTO moves VALUES('BWB9QV',0,'{"at":82,"seat":0}');
INSERT INTO moves VALUES('BWB9QV',1,'{"at":170,"seat":1}');
INSERT INTO moves VALUES('BWB9QV',2,'{"at":256,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('BWB9QV',3,'{"at":338,"seat":1,"action":{"type":"play","play":"2"}}');
INSERT INTO moves VALUES('BWB9QV',4,'{"at":428,"seat":0,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('BWB9QV',5,'{"at":514,"seat":0,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('BWB9QV',6,'{"at":612,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('BWB9QV',7,'{"at":701,"seat":1,"action":{"type":"play","play":"2"}}');
INSERT INTO moves VALUES('BWB9QV',8,'{"at":796,"seat":0,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('BWB9QV',9,'{"at":878,"seat":0,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('BWB9QV',10,'{"at":964,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('BWB9QV',11,'{"at":1052,"seat":1,"action":{"type":"play","play":"2"}}');
INSERT INTO moves VALUES('BWB9QV',12,'{"at":1136,"seat":0,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('BWB9QV',13,'{"at":1224,"seat":0,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('NTJS4N4BFMK57F84',0,'{"at":82,"seat":0,"action":{"type":"play","play":"KQ=2^5*4A"}}');
INSERT INTO moves VALUES('NTJS4N4BFMK57F84',1,'{"at":92,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('NTJS4N4BFMK57F84',2,'{"at":110,"seat":1,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('NTJS4N4BFMK57F84',3,'{"at":174,"seat":0,"action":{"type":"play","play":"9X|X=A"}}');
INSERT INTO moves VALUES('NTJS4N4BFMK57F84',4,'{"at":190,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('NTJS4N4BFMK57F84',5,'{"at":194,"seat":1,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',0,'{"at":87,"seat":0}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',1,'{"at":191,"seat":1}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',2,'{"at":279,"seat":0,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',3,'{"at":365,"seat":0,"action":{"type":"play","play":"2"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',4,'{"at":457,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',5,'{"at":552,"seat":1,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',6,'{"at":643,"seat":0,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',7,'{"at":743,"seat":0,"action":{"type":"play","play":"3"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',8,'{"at":835,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',9,'{"at":921,"seat":1,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',10,'{"at":1015,"seat":0,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',11,'{"at":1103,"seat":0,"action":{"type":"play","play":"5"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',12,'{"at":1195,"seat":1,"action":{"type":"draw"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',13,'{"at":1279,"seat":1,"action":{"type":"pass"}}');
INSERT INTO moves VALUES('YUKT7L6NMRGR',14,'{"at":1372,"seat":1,"action":{"type":"resign"}}');
CREATE INDEX journals_by_age ON journals (touched) WHERE NOT lasting;
COMMIT;
