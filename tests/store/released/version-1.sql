-- A dump of a database that Cardnight wrote at schema version 1.
PRAGMA application_id = 1129464910;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE deals (
            code TEXT NOT NULL,
            number INTEGER NOT NULL,
            origin TEXT NOT NULL,
            PRIMARY KEY (code, number)
        );
INSERT INTO "deals" VALUES('2XCC2H',1,'{"number":1,"first_seq":0,"terms":{"game":"thirteen","players":2,"rules":{},"setup":null,"prelude":null},"secret":"05TRcGe5ojght3B0e0JseqIvFGcgBfNCczBYY/73tjY=","contributions":["",""],"names":["Tiến","O''Hara"]}');
INSERT INTO "deals" VALUES('2XCC2H',2,'{"number":2,"first_seq":26,"terms":{"game":"thirteen","players":2,"rules":{},"setup":null,"prelude":null},"secret":"mripOd6rLdkpg66WZ/Ux9hrBSNkqAVpNfTFRrye52+4=","contributions":["",""],"names":["Tiến","O''Hara"]}');
INSERT INTO "deals" VALUES('CXX74R',1,'{"number":1,"first_seq":0,"terms":{"game":"sequence","players":2,"rules":{},"setup":null,"prelude":null},"secret":"AxmPVqG9gpBeXsHK+W3vF1deHJxHR6+lQvMjlzfuNV0=","contributions":["",""],"names":["Ann","Bo"]}');
INSERT INTO "deals" VALUES('HFQM76',1,'{"number":1,"first_seq":0,"terms":{"game":"speed","players":2,"rules":{},"setup":{"hands":["8H 9H 4D","8C 2D"],"centre":["7D","QC"],"side":["5D","5C"]},"prelude":null},"secret":"H9WpTQMOe4DR/uXE8xJD2LJtCZDL8V6GEMjO5cs0rMI=","contributions":["",""],"names":["Ann","Bo"]}');
CREATE TABLE moves (
            code TEXT NOT NULL,
            seq INTEGER NOT NULL,
            seat INTEGER NOT NULL,
            move TEXT NOT NULL,
            id TEXT,
            at BIGINT NOT NULL,
            PRIMARY KEY (code, seq)
        ) WITHOUT ROWID;
INSERT INTO "moves" VALUES('2XCC2H',0,0,'3S','"m0"',1);
INSERT INTO "moves" VALUES('2XCC2H',1,1,'3C','"m1"',6);
INSERT INTO "moves" VALUES('2XCC2H',2,0,'3H','"m2"',10);
INSERT INTO "moves" VALUES('2XCC2H',3,1,'8S','"m3"',13);
INSERT INTO "moves" VALUES('2XCC2H',4,0,'9S','"m4"',17);
INSERT INTO "moves" VALUES('2XCC2H',5,1,'9H','"m5"',20);
INSERT INTO "moves" VALUES('2XCC2H',6,0,'TH','"m6"',25);
INSERT INTO "moves" VALUES('2XCC2H',7,1,'QD','"m7"',29);
INSERT INTO "moves" VALUES('2XCC2H',8,0,'QH','"m8"',33);
INSERT INTO "moves" VALUES('2XCC2H',9,1,'KD','"m9"',39);
INSERT INTO "moves" VALUES('2XCC2H',10,0,'pass','"m10"',47);
INSERT INTO "moves" VALUES('2XCC2H',11,1,'8H','"m11"',51);
INSERT INTO "moves" VALUES('2XCC2H',12,0,'JC','"m12"',54);
INSERT INTO "moves" VALUES('2XCC2H',13,1,'KH','"m13"',57);
INSERT INTO "moves" VALUES('2XCC2H',14,0,'pass','"m14"',60);
INSERT INTO "moves" VALUES('2XCC2H',15,1,'TS','"m15"',63);
INSERT INTO "moves" VALUES('2XCC2H',16,0,'QC','"m16"',66);
INSERT INTO "moves" VALUES('2XCC2H',17,1,'AC','"m17"',68);
INSERT INTO "moves" VALUES('2XCC2H',18,0,'pass','"m18"',71);
INSERT INTO "moves" VALUES('2XCC2H',19,1,'TC','"m19"',73);
INSERT INTO "moves" VALUES('2XCC2H',20,0,'KS','"m20"',76);
INSERT INTO "moves" VALUES('2XCC2H',21,1,'AD','"m21"',79);
INSERT INTO "moves" VALUES('2XCC2H',22,0,'pass','"m22"',82);
INSERT INTO "moves" VALUES('2XCC2H',23,1,'AH','"m23"',87);
INSERT INTO "moves" VALUES('2XCC2H',24,0,'pass','"m24"',95);
INSERT INTO "moves" VALUES('2XCC2H',25,1,'2C','"m25"',97);
INSERT INTO "moves" VALUES('2XCC2H',26,1,'3S','"m26"',11);
INSERT INTO "moves" VALUES('2XCC2H',27,0,'3H','"m27"',15);
INSERT INTO "moves" VALUES('CXX74R',0,0,'8S@h1','"m28"',1);
INSERT INTO "moves" VALUES('CXX74R',1,1,'9C@a5','"m29"',8);
INSERT INTO "moves" VALUES('CXX74R',2,0,'3H@f6','"m30"',14);
INSERT INTO "moves" VALUES('CXX74R',3,1,'9H@i3','"m31"',19);
INSERT INTO "moves" VALUES('CXX74R',4,0,'TC@a6','"m32"',24);
INSERT INTO "moves" VALUES('HFQM76',0,1,'8C@0','"r"',5);
CREATE TABLE races (
            code TEXT NOT NULL,
            seq INTEGER NOT NULL,
            loser INTEGER NOT NULL,
            margin BIGINT NOT NULL,
            PRIMARY KEY (code, seq, loser)
        );
INSERT INTO "races" VALUES('HFQM76',0,0,46);
CREATE TABLE tables (
            code TEXT PRIMARY KEY,
            party TEXT NOT NULL,
            touched BIGINT NOT NULL
        );
INSERT INTO "tables" VALUES('CJRWXY','{"terms":{"game":"sequence","players":3,"rules":{},"setup":null,"prelude":null},"seats":[{"name":"Ann","key":"14322dac7dffeae58e7e02876aa5d3f1745791d8ada34ff110430279f67f46a9","bot":null,"score":0,"hints":0,"contribution":""},null,null],"maker":"5e144f65c035586d097bc0156a19394b199ebb874dff3c40cb7b4d2198df6d76","next_secret":"lbalojp8/l9D3l0jlghj9WRvJo92v3ppfg6qyVYrY7o=","founder":null,"house":{"turn_clock":null,"target":null,"winner_leads":false,"hints":false,"reaction":null},"in_lobby":true}',1798173381);
INSERT INTO "tables" VALUES('2XCC2H','{"terms":{"game":"thirteen","players":2,"rules":{},"setup":null,"prelude":null},"seats":[{"name":"Tiến","key":"fcd810edb0d71e5c9c8c72b6e679d5c5ab65626480bdd79d405aba675ce3b2cb","bot":null,"score":-5,"hints":0,"contribution":""},{"name":"O''Hara","key":"9236be49abc45da196498ce0213026efaaac166e35a98a2b77935539edd470ca","bot":null,"score":5,"hints":0,"contribution":""}],"maker":"4a7271a6f4460ae62a0fddf51b76e299d766566b58e7332e8552a9179647e4a6","next_secret":"FkENK2c38lqP8pPNcj16ZNMdzBTkPNYTzcmIX+eq+ZE=","founder":null,"house":{"turn_clock":null,"target":null,"winner_leads":false,"hints":false,"reaction":null},"in_lobby":false}',1798173381);
INSERT INTO "tables" VALUES('CXX74R','{"terms":{"game":"sequence","players":2,"rules":{},"setup":null,"prelude":null},"seats":[{"name":"Ann","key":"fb50b3f888f4bcf7d2f3788d60bc8ea432797fc0b468cd37b0cb0ca28db3bd63","bot":null,"score":0,"hints":0,"contribution":""},{"name":"Bo","key":"983a535e975492d708a8d18151183ba0f0a6a507d2d1ba554060d0932d658500","bot":null,"score":0,"hints":0,"contribution":""}],"maker":"d165aac363d2f77cc610349661a31f0f19507b76303a5f095eb65cea205999bf","next_secret":"YErTHJzLcL7cakYJD8miwp2N+UxmBnJVQ/SGqYLLCJk=","founder":null,"house":{"turn_clock":null,"target":null,"winner_leads":false,"hints":false,"reaction":null},"in_lobby":false}',1798173381);
INSERT INTO "tables" VALUES('HFQM76','{"terms":{"game":"speed","players":2,"rules":{},"setup":{"hands":["8H 9H 4D","8C 2D"],"centre":["7D","QC"],"side":["5D","5C"]},"prelude":null},"seats":[{"name":"Ann","key":"af8731f28f2bc4109e9b72de5fa6bc2961eae978971f21b7cfce89c30390f84b","bot":null,"score":0,"hints":0,"contribution":""},{"name":"Bo","key":"b64cea7d517dff59e3e18f9c52ed3cd3c4c60ae2fb601079a416dea03d34310a","bot":null,"score":0,"hints":0,"contribution":""}],"maker":"7aab06da0f4cbaf689fe316eb1e64a36592530c10dea382aeaf64d7433104ea1","next_secret":"tE5swoOzlKM6y2aWNu/JgR+xdQXEfca6GEtMKWeVU60=","founder":null,"house":{"turn_clock":null,"target":null,"winner_leads":false,"hints":false,"reaction":null},"in_lobby":false}',1798173381);
COMMIT;
