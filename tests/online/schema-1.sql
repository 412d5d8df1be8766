-- A dump of a database at schema 1. It stands for users' files, so it never changes.
PRAGMA application_id = 1262637639;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE games (
        id TEXT PRIMARY KEY,
        created REAL NOT NULL,
        status TEXT NOT NULL,
        deadline REAL,
        state TEXT NOT NULL,
        checksum INTEGER NOT NULL
    );
INSERT INTO "games" VALUES('5y5ug9wvkp6a',1800000000.0,'waiting',NULL,'{"rules":"2025-01","start":"DG/1/-/-","moves":"","reason":null,"winner":null,"seats":{"1":["Ann","acdc3beb3c6db11fa6c9448de2bac2f1d216de2c65cab90cfcce3fa014097c3d"]},"max_plies":1000,"clock":null,"offers":{},"takebacks":0,"rematch":null,"version":0}',636844877);
INSERT INTO "games" VALUES('c2rzydzwrbd2',1800000000.0,'over',NULL,'{"rules":"2025-01","start":"DG/1/-/-","moves":"DABCFGJIEH GCBFIHED","reason":"trapped","winner":2,"seats":{"1":["Ann","acdc3beb3c6db11fa6c9448de2bac2f1d216de2c65cab90cfcce3fa014097c3d"],"2":["\u5c0f\u660e","e1fc7832d069d75663ffb753cfa7192b8938879efc81576042bbebdb8d73ffe6"]},"max_plies":1000,"clock":null,"offers":{},"takebacks":0,"rematch":null,"version":3}',2431979381);
INSERT INTO "games" VALUES('nabtq5rffk88',1800000000.0,'over',NULL,'{"rules":"2025-01","start":"DG/1/-/-","moves":"DE","reason":"resignation","winner":1,"seats":{"1":["Ann","acdc3beb3c6db11fa6c9448de2bac2f1d216de2c65cab90cfcce3fa014097c3d"],"2":["\u5c0f\u660e","e1fc7832d069d75663ffb753cfa7192b8938879efc81576042bbebdb8d73ffe6"]},"max_plies":1000,"clock":null,"offers":{},"takebacks":0,"rematch":null,"version":3}',1017562180);
INSERT INTO "games" VALUES('dmp63qmn98h7',1800000000.0,'playing',90.0,'{"rules":"2025-01","start":"DG/1/-/-","moves":"DE GF ED","reason":null,"winner":null,"seats":{"1":["Ann","acdc3beb3c6db11fa6c9448de2bac2f1d216de2c65cab90cfcce3fa014097c3d"],"2":["\u5c0f\u660e","e1fc7832d069d75663ffb753cfa7192b8938879efc81576042bbebdb8d73ffe6"]},"max_plies":1000,"clock":[60,2,[[60,60],[60,60],[60,60],[52,60]],2,30],"offers":{"draw":1},"takebacks":0,"rematch":null,"version":5}',3705396609);
CREATE TABLE server_time (seconds REAL NOT NULL);
INSERT INTO "server_time" VALUES(35.0);
CREATE INDEX invitations ON games (created) WHERE status = 'waiting';
COMMIT;
