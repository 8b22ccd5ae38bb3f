// Made by tools/make_web_types.py.
declare namespace Host {
  interface AskSeat { type: "ask_seat"; member: number | null }
  interface Bubble { number: number; text: string; reaction: string; speech: Speech | null }
  interface CardGrid { title: string; legend: string; columns: Array<Array<GridCell>> }
  interface CardLine { title: string; cards: Array<string>; note: string; outlined: Array<string>; instead: string; tags: Array<string> }
  interface CardWords { index: string; spoken: string; looks: Array<Look> }
  interface Choice { name: string; text: string; enabled: boolean; primary: boolean; keys: Array<string>; suit: "D" | "C" | "H" | "S" | null }
  interface Choose { type: "choose"; offer: string }
  interface Clear { type: "clear" }
  interface ClothWords { text: string; light: string; dark: string }
  interface CoachLine { topic: string; title: string; text: string }
  interface Cue { sound: "deal" | "play" | "turn" | "trick" | "bomb" | "lose" | "win" | null; spoken: string; flourish: Flourish | null; turn: boolean; speech: Array<Speech> }
  interface DoubleClick { type: "double_click"; held: [string, number] }
  interface Entrance { title: string; note: Note | null; has_pin: boolean; has_seats: boolean; has_place: boolean; returns: Array<[number, string]>; asking: boolean }
  interface Face { card: string | null; copy: number; tag: string; selected: boolean; ahead: boolean; dimmed: boolean; fresh: boolean }
  interface Finisher { name: string; portraits: Array<string>; score: number; figure: string; note: string; own: boolean; place: number }
  interface Flourish { emblem: "ruff" | "bomb" | "dianzi" | "takeover" | "shut_out" | "full_cut"; text: string; place: 0 | 1 | 2 | 3 | null }
  interface GridCell { card: string; description: string; held: number; chosen: number; enabled: boolean; label: Label | null }
  interface Group { faces: Array<Face>; label: Label | null; picks: Array<[string, number]> }
  interface Header { game: string; round: string; facts: Array<string>; meters: Array<Meter>; switches: Array<[string, string]>; has_last_trick: boolean }
  interface Join { type: "join"; name: string; pin: string; watch: boolean }
  interface Label { text: string; power: "none" | "high" | "highest"; own: boolean }
  interface Labels { name: string; name_hint: string; pin: string; join: string; return: string; watch: string; had_seat: string; rename: string; ok: string; cancel: string; close: string; leave: string; leave_question: string; leave_for_good: string; step_out: string; people: string; evening: string; save_picture: string; hold_picture: string; menu: string; chat: string; chat_hint: string; send: string; coach: string; counter: string; last_trick: string; scores: string; last_round: string; no_scores: string; house_rules: string; explain_rules: string; sound: string; speech: string; looks: string; portrait: string; cloth: string; back: string; large: string; four_colours: string; other_language: string; your_turn: string; ahead: string; unplayable: string; seconds: string; reconnecting: string; closed: string; replaced: string; play_here: string }
  interface LobbyPart { title: string; advice: string; offers: Array<Offer> }
  interface Look { colour: string; pip: string; figure: string }
  interface MatchPart { game: string; screen: Screen; number: number; over: boolean; clock: number | null; autoplay: Offer | null; switches: Array<[string, string]>; coach: string; remarks: Array<CoachLine>; last_trick: Array<CardLine>; scores: ScoreSheet; onward: Onward; leaving: string; arrangements: Record<string, string> }
  interface Meter { text: string; value: number; target: number; ours: boolean }
  interface Note { text: string; tone: "quiet" | "plain" | "good" | "warning" }
  interface Offer { name: string; text: string; enabled: boolean; checked: boolean }
  interface Onward { news: Array<string>; waiting: string; rematch: string }
  interface PhoneState { version: number; done: number; entrance: Entrance | null; room: RoomPart | null; lobby: LobbyPart | null; match: MatchPart | null }
  interface Pick { type: "pick"; touched: Array<[string, number]>; goes_on: boolean }
  interface Plate { place: 0 | 1 | 2 | 3; name: string; portrait: string; role: string; count: string; ours: boolean; to_move: boolean; badge: string; figure: string; alarm: string; status: string; bubble: Bubble | null; level: string }
  interface Poll { token: string; tab: string; takes_over: boolean; seen: number | null; language: "en" | "zh"; switches: Record<string, boolean>; seat: Return | null; arrangements: Record<string, string>; portrait: string }
  interface Press { type: "press"; choice: string }
  interface Prompt { text: string; offers: Array<Offer> }
  interface RankOut { rank: string; count: number; whole: Array<"D" | "C" | "H" | "S"> }
  interface Rename { type: "rename"; name: string }
  interface Return { table: string; join: Join }
  interface RoomPart { table: string; name: string; watching: boolean; seats: Array<SeatLine>; watchers: string; terms: Array<Term>; notice: string; chat: Array<[string, string, boolean]>; chat_count: number; nudges: number; people: Array<SeatLine>; shoulders: Array<string>; prompt: Prompt | null; request: Prompt | null; evening: Array<Finisher> }
  interface Say { type: "say"; text: string; phrase: string }
  interface ScoreSheet { headings: Array<string>; rows: Array<Array<string>>; totals: Array<string> }
  interface Screen { header: Header; tally: Tally; plates: Array<Plate>; zones: Array<Zone>; hand: Array<Group>; note: Note | null; choices: Array<Choice>; stacked: boolean; dealing: boolean; tracker: Tracker | null; grid: CardGrid | null; summary: Summary | null; tools: Array<Choice>; my_turn: boolean; secret_turn: boolean; watching: boolean; cue: Cue; cue_number: number; large: boolean }
  interface SeatLine { name: string; state: Note; taken: string; offers: Array<Offer>; portrait: string }
  interface Speech { text: string; male: boolean; pitch: number; seat: number | null; matters: boolean }
  interface Step { serial: number; number: number; deed: Pick | DoubleClick | Want | Clear | Press | Join | AskSeat | Rename | Say | Choose }
  interface Steps { token: string; tab: string; steps: Array<Step> }
  interface SuitOut { suit: "D" | "C" | "H" | "S"; trump: boolean; cards: Array<Note> }
  interface Sum { text: string; figure: string; role: string }
  interface Summary { title: string; lines: Array<CardLine>; sums: Array<Sum>; go_on: string; verdict: Sum | null; ranking: Array<Finisher>; footnote: string }
  interface Tally { text: string; points: number; line: number; heading: string; suit: "D" | "C" | "H" | "S" | null; detail: string; note: string; cards: Array<string> }
  interface Term { name: string; value: string; unusual: boolean; help: string }
  interface Tracker { title: string; points: string; legend: string; ranks: Array<RankOut>; suits: Array<SuitOut>; voids: Array<Void> }
  interface Void { place: 0 | 1 | 2 | 3; text: string; suits: Array<SuitOut> }
  interface Want { type: "want"; card: string }
  interface Words { language: string; labels: Labels; phrases: Record<string, string>; cards: Record<string, CardWords>; suits: Record<string, CardWords>; cloths: Record<string, ClothWords>; backs: Record<string, string>; portraits: Record<string, string>; reactions: Record<string, string>; sounds: Array<"deal" | "play" | "turn" | "trick" | "bomb" | "lose" | "win">; longest_name: number; longest_chat: number }
  interface Zone { kind: "hand" | "deck" | "kitty" | "cut" | "call" | "buried" | "play" | "beaten" | "said" | "asked" | "given" | "reminder"; faces: Array<Face>; place: 0 | 1 | 2 | 3 | null; caption: Note | null; goes_to: 0 | 1 | 2 | 3 | null }
}
