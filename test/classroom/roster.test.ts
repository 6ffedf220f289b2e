import { join } from "node:path";
import { expect, test } from "vitest";
import { decodeText } from "../../src/catalogue/decode.js";
import { identify } from "../../src/classroom/roster/identify.js";
import { readRoster } from "../../src/classroom/roster/read-roster.js";
import { readTableFile } from "../../src/classroom/roster/table.js";
import { folderWith } from "../support/command.js";
import { zipOf } from "./support.js";

const namesIn = (text) =>
  readRoster(decodeText(Buffer.from(text))).students.map(({ name }) => name);

function call(roster, ...submissions) {
  const signed = submissions.map((name) => (typeof name === "string" ? { name } : name));
  const { students, missing, doubts } = identify(signed, readRoster(roster));
  return {
    names: students.map(({ name }) => name),
    missing: missing.map(({ name }) => name),
    doubts,
  };
}

test.each([
  "name\nAda Lovelace\nZoë Ng\n",
  "Ada Lovelace\nZoë Ng",
  "\ufeffID,Full Name,E-mail\r\n1, Ada  Lovelace ,a@x.edu\r\n,,\r\n2,Zoë Ng,z@x.edu\r\n",
  "Students;;\n;;\nNom;Prénom;Groupe\nLovelace;Ada;A\nNg;Zoë;B\n",
  "sep=;\nName;Vorname\nLovelace;Ada\nNg;Zoë\n",
  "First name\tSurname\nAda\tLovelace\nZoë\tNg\nTotal\t\n",
  "Team name,Student\nOwls,Ada Lovelace\nOwls,Zoë Ng\n",
  "1,Ada Lovelace,a@x.edu\n2,Zoë Ng,z@x.edu\n",
  "name,role\nAda Lovelace,Student\nname,role\nZoë Ng,Student\n",
  "Class list: spring\n\nAda Lovelace\nZoë Ng\n",
  "Students\nName\nAda Lovelace\nZoë Ng\n",
  "Imię i nazwisko,Adres\nAda Lovelace,a@x.edu\nZoë Ng,z@x.edu\n",
  "Ada,Lovelace\nZoë,Ng\n",
])("a roster saved as %j has its two students", (text) => {
  expect(namesIn(text)).toEqual(["Ada Lovelace", "Zoë Ng"]);
});

test.each([
  'Student,ID,SIS User ID,Section\n,,,Manual Posting\n  Points Possible,,,\n"Ng, Zoë",7,,A\n"Student, Test",9,,A',
  "name;group\nNg, Zoë;A",
  "name\nNg, Zoë",
])("a name with a comma in it stays whole in %j", (text) => {
  expect(namesIn(text)).toEqual(["Ng, Zoë"]);
});

test.each([
  ["Ada Lovelace,Charles Babbage\nZoë Ng,Alan Turing", "which column has the names"],
  ["Ada Lovelace,Student\nZoë Ng,Student", "which column has the names"],
  ["name,group\nNg, Zoë,A", "more cells than the headings"],
  ['name\n"Ada\nZoë', "never closed"],
  ["name\n", "lists nobody"],
  ["", "lists nobody"],
])("the roster %j is refused, with the cause", (text, cause) => {
  expect(() => readRoster(text)).toThrow(cause);
});

test("names match in any case and order, with or without accents", () => {
  const roster =
    "name,email\nJosé García,\nSøren O'Neil-Weiß,\n李雷,\nAda Lovelace,al7@x.edu\nBo Li,";
  expect(call(roster, "GARCIA_jose", "soren oneil weiss", "李 雷", "al7", "Bo")).toMatchObject({
    missing: ["Bo Li"],
    doubts: ["Bo is not on the roster."],
  });
});

test("Canvas's run-together names become the roster's", () => {
  const canvas = (name, id) => ({ name, account: { platform: "canvas", id } });
  expect(call("name\nAna María de la Cruz", canvas("delacruzanamaría", "1")).names).toEqual([
    "Ana María de la Cruz",
  ]);
  const gradebook = 'Student,ID,Section\n"Li, Wei",1,A\n"Li, Wei",2,A\n"Li, Wei",3,A';
  expect(call(gradebook, canvas("liwei", "1"), canvas("liwei", "3"))).toEqual({
    names: ["Li, Wei (1)", "Li, Wei (3)"],
    missing: ["Li, Wei"],
    doubts: [],
  });
});

test("it never guesses between two students", () => {
  const roster = "name\nJosé Díaz\nJose Diaz\nAda";
  expect(call(roster, "jose diaz", "Ada")).toMatchObject({
    missing: ["José Díaz", "Jose Diaz"],
    doubts: ["jose diaz could be José Díaz or Jose Diaz, so it is taken for none of them."],
  });
  expect(call(roster, "José Díaz", "Ada").missing).toEqual(["Jose Diaz"]);
  expect(call("name\nWei Li\nWei Li", "Wei Li", "Wei Li").missing).toEqual([]);
  expect(call("name\nWei Li", "wei li", "li wei").doubts).toEqual([
    "2 submissions could be that of Wei Li, so none is taken for it.",
  ]);
});

test("a name gives nobody the submission of another account, or of another group", () => {
  const from = (platform, name, id) => ({ name, account: { platform, id } });
  const gradebook = 'Student,ID,Section\n"Lee, Kim",55,A';
  expect(call(gradebook, from("canvas", "leekim", "77"))).toMatchObject({
    missing: ["Lee, Kim"],
    doubts: ["leekim is not on the roster."],
  });
  const logins = "identifier,github_username\nAnn Real,ann";
  expect(call(logins, from("github", "x-ann", "x-ann")).missing).toEqual(["Ann Real"]);
  expect(call(logins, "maze-ann").missing).toEqual([]);
  const groups = "name,group\nAda,1.1\nBo,11\nCy,Team 2";
  expect(call(groups, "1-1", "team2").missing).toEqual(["Bo"]);
  expect(call(groups, from("moodle", "Team 2-Cy", "9")).missing).toEqual(["Ada", "Bo"]);
});

const fromMoodle = (name, id) => ({ name, account: { platform: "moodle", id } });

test("Moodle's number tells namesakes apart, and gives nobody another's submission", () => {
  const worksheet = "Identifier,Full name\nParticipant 1,Wei Li\nParticipant 2,Wei Li";
  expect(call(worksheet, fromMoodle("Wei Li", "2")).doubts).toEqual([]);
  expect(call(worksheet, fromMoodle("Participant", "2")).missing).toEqual(["Wei Li"]);
  expect(call(worksheet, fromMoodle("Owls", "2")).doubts).toEqual(["Owls is not on the roster."]);
  const numbered = "Identifier,Name\n1,Ada Li\n2,Bo Li";
  expect(call(numbered, fromMoodle("Bo Li", "1")).missing).toEqual(["Ada Li"]);
});

test("of a student's two submissions, in two downloads, neither is taken for the one", () => {
  const twice = [fromMoodle("Ada", "1"), fromMoodle("Ada", "1")];
  expect(call("Identifier,Full name\nParticipant 1,Ada", ...twice)).toMatchObject({
    missing: [],
    doubts: ["2 submissions could be that of Ada, so none is taken for it."],
  });
});

test.each([
  ["Identifier,Full name,Email address,Status,Grade,Maximum Grade", "Participant ", "100.00"],
  [
    "ID,Vollständiger Name,E-Mail-Adresse,Status,Bewertung,Bestwertung",
    "Teilnehmer/in",
    '"100,00"',
  ],
  ["ID,氏名,メールアドレス,ステータス,評点,最大評点", "参加者", "100.00"],
])("the worksheet %j gives numbers, lateness and the maximum", (headings, word, most) => {
  const roster = readRoster(
    [
      headings,
      `${word}1,Wei Li,a@x.edu,Abgegeben - Verlängert bis: 2. Mai 2027,7.00,${most}`,
      `${word}2,Wei Li,b@x.edu,Abgegeben - 2 Stunden später,7.00,${most}`,
    ].join("\n"),
  );
  expect(roster.maxima).toMatchObject([{ value: 100 }]);
  const { students } = identify([fromMoodle("Wei Li", "2"), fromMoodle("Wei Li", "1")], roster);
  expect(students.map(({ enrolled, late }) => [enrolled.details[roster.key], late])).toEqual([
    ["b@x.edu", true],
    ["a@x.edu", false],
  ]);
});

test.each([
  ["Student,ID,Section,Maze (7),Current Score\nPoints Possible,,,20.00,(read only)\nAda,1,A,,", 20],
  ["Last Name,First Name,Username,Maze [Total Pts: 15 Score] |53\nLi,Ada,al,", 15],
  ["OrgDefinedId,Last Name,First Name,Maze Points Grade <Numeric MaxPoints:5>\n#01,Li,Ada,", 5],
])("the gradebook %j has a maximum of %d", (text, value) => {
  expect(readRoster(text)).toMatchObject({ maxima: [{ title: "Maze", value }], key: 0 });
});

test("a roster may be a workbook, but not in an old encoding", async () => {
  const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const text = (at, value) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const cwd = folderWith({
    "class.xlsx": zipOf({
      "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets><sheet name="A" sheetId="1" r:id="r1"/></sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships><Relationship Id="r1" Type="${LINKS}/worksheet" Target="worksheets/sheet1.xml"/></Relationships>`,
      "xl/worksheets/sheet1.xml": `<worksheet ${MAIN}><sheetData><row r="2">${text("A2", "Name")}${text("B2", "Student ID")}</row><row r="3">${text("A3", "Ng, Zoë")}<c r="B3"><v>1234</v></c></row></sheetData></worksheet>`,
    }),
    "old.csv": Buffer.from("name\nZoë Ng", "latin1"),
    "broken.xlsx": "name\nAda",
  });
  const read = (file) => readTableFile(join(cwd, file), readRoster);
  expect((await read("class.xlsx")).students).toMatchObject([
    { name: "Ng, Zoë", details: ["1234"] },
  ]);
  await expect(read("old.csv")).rejects.toThrow("old.csv: line 2: not UTF-8");
  await expect(read("broken.xlsx")).rejects.toThrow("not a workbook that can be read");
});
