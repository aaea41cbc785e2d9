/** Why a name may well not exist today. They are tried in this order, the most telling first. */
export const DOUBTS = ["past", "negated", "planned", "optional", "made", "example"] as const;

export type Doubt = (typeof DOUBTS)[number];

export type Cues = Record<Doubt, RegExp>;

/** Whole words only, and never a part of a path or a longer name. */
function cues(table: Record<Doubt, string[]>): Cues {
  const compiled = DOUBTS.map((doubt) => {
    const words = table[doubt].join("|");
    return [doubt, new RegExp(`(?<![\\w/.-])(?:${words})(?![\\w/-]|\\.\\w)`, "i")];
  });
  return Object.fromEntries(compiled) as Cues;
}

const GONE = "removed|deleted|dropped|retired|renamed|replaced|superseded|deprecated|obsolete|archived|eliminated";
const NOT = "(?:not|never|cannot|\\w+n't)";
/** "Never edit X" is about a thing that is there. */
const HANDLING =
  "(?! +(?:(?:manually|directly|ever) +)?(?:edit|hand-edit|modify|touch|change|forget|skip|bypass|only|sure)\\b)";
const CROSS = "❌|🚫|⛔|✗|✘";

/** "Example" and "naming" in Spanish, Portuguese, French, German, Russian, Chinese, Japanese and Korean. */
const EXAMPLE_ABROAD =
  "ejemplos?|exempl[oe]s?|beispiele?|пример(?:ы|ов)?(?![а-я])|示例|范例|範例|使用例|具体例|예시|[例예](?= ?[:：)）])|(?<=[ア-ン一-龥]{2})(?<![比案事条用])例$";
export const NAMING_ABROAD = "nomenclatura|nommage|namenskonvention(?:en)?|именовани[еяю]|命名";
/** "To be created" and "not there yet" in those languages. */
const PLANNED_ABROAD =
  "(?:a|por) (?:crear|criar|implementar)|à (?:créer|implémenter)|zu erstellen|geplant|暂未|尚未|[待需](?:创建|实现|开发|添加|新增|补充)|未実装|予定|예정|планируется";
/** "Target architecture" and "target structure" in those languages. */
const TARGET_LAYOUT_ABROAD =
  "(?:arquitec?tura|estr?uc?tura) (?:objetivo|alvo)|(?:architecture|structure) cible|ziel(?:architektur|struktur)|целевая (?:архитектура|структура)|目[标標](?:架构|架構|结构|結構|構成)";
/** "Forbidden" and "do not use" in those languages. */
const BANNED_ABROAD = "prohibid[oa]|proibid[oa]|interdit|verboten|запрещ[её]н[аоы]?|禁止(?:使用)?|不要使用|금지";
/** "Deleted" in those languages. */
const GONE_ABROAD =
  "eliminad[oa]|removid[oa]|supprimée?|entfernt|gelöscht|удал[её]н[ао]?|已?[删刪移]除|削除(?:済み?)?|삭제됨?|제거됨";
/** "If it is there" and "if it is configured" in those languages. */
const IF_PRESENT_ABROAD =
  "s[ei] (?:exist[ei]r?|houver|(?:est[aá] |estiver )?(?:configurad[oa]|dispon[ií](?:vel|ble))|configuré|présent)|(?:falls|wenn|sofern) (?:vorhanden|konfiguriert)|если (?:есть|настроен[ао]?)|如果?(?:存在|有|已配置)|若(?:存在|有)|存在(?:時|时|する場合)|あれば|있다면";

/** In the words of a name's clause that lead up to it. */
export const BEFORE = cues({
  past: [
    GONE,
    "was|were|had|got rid of|moved|merged|migrated|extracted|split|consolidated|refactored|reverted|ported|replaces|removes|replacing|eliminat(?:es|ing)",
    "former(?:ly)?|previous(?:ly)?|originally|historically|once(?! +(?:at|per|on|for|and|via|during)\\b|[^,]{1,60},)|(?<!(?:is|are|be) )used to|legacy|old(?:er)?(?!.* (?:via|by|using|through) )|(?<=the )earlier|no longer|first seen|dangling|before (?:this|that)(?=,)",
    "^\\W*(?:added|created|implemented|updated|fixed|wrote|built(?! +(?:with|on|using))|changed|modified|completed|introduced|marked|made)",
    "^\\W*\\w+ (?:added|updated|fixed|changed) in(?= +\\S*$)",
  ],
  negated: [
    `${NOT}${HANDLING}`,
    "(?:no|without|missing)(?=(?: +\\S+){1,4} *$)|^\\W*(?:there (?:is|are) +)?no|^\\W*(?:remove|delete)(?= +\\S*$)|none|nor|neither|avoid|instead of|rather than|unlike|compared (?:to|with)|nunca|jamais|niemals|nooit|aldrig|nigdy|никогда|(?:prefer|favou?r) .{1,80} over",
    `^[^\\w]{0,4}(?:${BANNED_ABROAD})(?= *[:：])|^ *(?:[删刪移]除|eliminar|remover|supprimer|удалить)(?= +\\S*$)`,
    CROSS,
  ],
  planned: [
    "will|would|could|might|planned|plan to|proposed?|future|todo|eventually|consider|suggest(?:ed)?",
    "add(?: +(?:an?|the))?(?= *\\S*$)|(?:add|make) +an?(?!.*(?: (?:in|to|under) |, (?:edit|change|update) ))|new(?: +(?!(?:via|using|through|with|from|per|run|call)\\b)\\w+){0,2}(?=\\W*\\S*$)",
    "(?:named|called|name it)(?= *\\S*$)",
    PLANNED_ABROAD,
  ],
  optional: [
    "optional(?:ly)?|if(?![^,]*,)|until(?![^,]*,)|unless|whether|may|(?:looks?|checks?|search(?:es)?) for|falls? back to",
    // What follows is in that other project.
    "in(?<=(?:codebase|repo(?:sitory)?|checkout) at x{1,80} .{0,80})|in its(?<=github\\.com\\S{1,80} (?:project|repo|repository),? in its)",
    "outside (?:of )?this repo(?:sitory)?|in (?:the|a|that) (?:sibling|other|separate|upstream) repo(?:sitory)?|(?<=\\()or(?= +\\S*$)",
  ],
  made: [
    "(?:create|creating|scaffold|introduce|implement|draft|write|delete|remove|rename|extract)(?!.* (?:in|under|inside|within|from|using|with|see|following|via|and) )",
    "(?:create|creating|scaffold|write|put|place|save|store)(?=.*\\.\\w+$)",
    "creates|created|scaffold(?:s|ed)|generat(?:es?|ed|ing)|writes|written(?! +in +(?!x+\\b))|outputs?|produc(?:es?|ed|ing)|emits?|emitted|sav(?:es|ed)",
    "downloads?|downloaded|fetch(?:es|ed)(?=.* into )|cach(?:es|ed)(?=.* (?:in|to|at|under) )|logs? to|logged|persist(?:s|ed)|dumps?|copied|copies|installs|installed",
    "(?:git-?)?ignored?|untracked|at runtime|temporary|(?:copy|cp|mv|move|export)(?=.* (?:to|as|into) +\\S*$)",
  ],
  example: [
    "e\\.g\\.?|eg|ex|^\\W*naming|(?:lower|upper|kebab|snake|camel|pascal)[-_ ]?case +names|(?:descriptive|meaningful)(?: +\\w+){0,2} +names|examples?(?! +(?:in|at|is|are)\\b)|for instance|such as|like|say|imagine|suppose|good|bad|your(?= +\\S*$)|expert(?:ise)? in",
    "(?:each|every) \\w+ (?:follows|has|uses) the same(?: +\\w+)? +(?:layout|structure|pattern|shape)",
    "should(?! +(?:always +|first +)?(?:run|read|call)\\b)|name \\w+ after|(?:document|record|track|log)(?=.* in )|^\\W*(?:maintain|provide)(?= +\\S*$)|(?:add|append) to(?= +\\S*\\.md$)",
    `${EXAMPLE_ABROAD}|p\\. ?ej\\.|ej(?=:)|z\\. ?b\\.|beispielsweise|например|例如|比如|例えば`,
  ],
});

/** In what is said of a name after it. A description may use any word, so only those of its state count. */
export const AFTER = cues({
  past: [
    `(?:was|were|been|(?:is|are)(?! +split)|got|now) +(?:\\w+ +)?(?:${GONE}|moved|merged|split|gone|folded|inlined|absorbed|migrated|consolidated)`,
    `^\\W*(?:${GONE}|moved|merged|(?:inlined|folded|absorbed) into|legacy|old|gone|was|were|became|used to|had)|\\((?:${GONE}|legacy|old)`,
    `(?:${GONE})(?= *(?:$|[).|]|(?:in|on|by|from)\\b))|no longer`,
    "(?:extracted|moved|split (?:off|out)) (?:in)?to (?:an? |its )?(?:standalone|separate|own) repo(?:sitory)?",
    `^\\W*[(（](?:${GONE_ABROAD})[)）]|^[^\\w[]*\\[x\\]`,
    // An arrow leads to a new name, or else to an address or a description in plain words.
    "^ *(?:→|->|=>)(?! *(?::\\d|https?:|localhost|(?!x+ |use |now |see |split )[a-z\\d]+(?:[-/][a-z]+)? [a-z\\d(+]))",
  ],
  negated: [
    `${NOT} +(?:\\w+ +)?(?:exists?|present|available|work|used|supported|defined|committed|tracked|checked in|found|there)`,
    "\\((?:currently|now|still) empty",
    "^\\W*(?:(?:is|are) +)?(?:missing|absent|empty|wrong|incorrect|forbidden|unused|fails?|would|breaks(?!.* (?:into|down|up)\\b))|no such",
    "^\\W*(?:as|is|are) +(?:an? +)?(?:dangling|dead|broken|stale) +(?:reference|link|path|import)s?",
    "^\\W*(?:n[oã]o? existe|non esiste|n'existe (?:pas|plus)|existiert nicht)",
    // In "use X, not Y" it is Y that is denied.
    "^[^\\w,]*not(?! +x{2})",
    CROSS,
  ],
  planned: [
    "to be (?:created|added|written|implemented|built|done)|not yet(?! (?:deployed|released|published|tested|documented|stable)\\b)|planned|todo|tbd|coming soon|upcoming|proposed|for (?:future|later) (?:implementation|use|work)|reserved for (?:future|later)|(?:^\\W*|\\()phase \\d(?!.*(?:✅|done|complete))|\\(placeholder",
    "(?:will|would) (?:be|hold|contain|live)|needs? to be (?:created|added|written)|\\((?:new|future|create|pending|later)|^\\W*(?:new\\W*$|future)",
    "\\(add (?:via|through|later|on demand|(?:as|when) (?:needed|required|necessary))",
    PLANNED_ABROAD,
  ],
  optional: [
    "(?:if|when|where|once) +(?:(?:it|one|they|(?:the|that|this) \\w+)(?: is| are|'s)? +)?(?:exists?|present|available|missing|absent|needed|any|applicable|created|added|used|configured|defined)",
    "^ *(?:in|for|at the root of) (?:each|every) (?:\\w+ )?(?:package|module|folder|directory|service|crate|app)",
    "^\\W*(?:exists(?!,? (?:but|only|solely|to)\\b)|optional)|\\(optional|or (?:similar|equivalent)|^ *\\((?:only )?if (?:using|you use|you(?:'re| are) using)",
    "\\((?:in )?(?:an? )?separate (?:project|repo|repository)(?=\\))",
    "\\(if (?:separated?|split)(?=\\))|if (?:an? |the )?[\\w.]+ exists|\\(created (?:when|if|once|on demand|as needed)",
    `[(（](?:${IF_PRESENT_ABROAD})`,
  ],
  made: [
    "git-?ignored|git ignored|ignored by git|untracked|local[ -]only|at runtime|on first (?:run|use|start)|auto-?created|\\((?:docker|mounted|named) volume|^\\W*output (?:directory|folder)",
    "^\\W*(?:(?:is|are|gets?) +)?(?:auto-?|automatically +)?(?:generated|created|written|produced|downloaded)(?= *(?:$|[.,)|]|(?:by|at|on|from|when|during|with|and|in)\\b))|\\((?:auto-?)?(?:generated|created|downloaded)",
  ],
  example: ["^\\W*(?:for example|for instance|example\\))", `[(（](?:example|${EXAMPLE_ABROAD})[)）]`],
});

/** In a heading, a column's title or a list's label, which speak for all that stands under them. */
export const ABOVE = cues({
  past: [
    `${GONE}|legacy|old|previous(?:ly)?|former|historical|change ?log|^\\W*(?:before|was|from)\\W*$|^\\W*before \\(`,
    "(?:version|change|project|development|session|work|migration) history|^\\W*history|what (?:changed|was \\w+)|resolved|commands (?:executed|run)|(?:fix(?:es)?|changes) (?:applied|made)|this session",
    // "When a task is completed" heads a checklist for every task to come.
    "(?<!\\b(?:when|before|once|until)\\b.{0,40})(?:completed?\\W*$|completed)|^\\W*done\\W*$",
    "(?:recent|latest|key|breaking) +(?:\\w+ +)?(?:changes|updates|work|fixes|accomplishments|achievements|activity|progress|additions|improvements)",
    "files? +(?:created|changed|modified|added|touched|fixed|updated|edited)(?:/\\w+)?|(?:created|changed|modified|new) +files|accomplish\\w+|lessons learned|(?:phase|sprint|session) learnings",
  ],
  negated: [
    // "Do not break" heads what is there to be kept, and "Do's and don'ts" heads both.
    "(?<!\\bdo'?s (?:and|&) )(?:don'?ts?|do not|never)(?! (?:to )?(?:touch|edit|modify|change|break|rewrite|remove|delete|skip|ignore|forget)\\b)|avoid|anti-?patterns?|wrong|incorrect|bad|forbidden|banned|^\\W*instead of|missing|not (?:to|yet|in)",
    CROSS,
  ],
  planned: [
    "planned|proposed|proposals?|future|roadmap|to-?dos?|next (?:steps?|actions?|up|phase|session)|upcoming|backlog|ideas|pending|remaining",
    "^\\W*option \\w(?=:)|options analysis",
    "^\\W*(?:deferred|postponed)|^\\W*if (?:you|we) (?:ever |later )?(?:add|introduce|build)|(?:for|add\\w*(?: \\w+){1,3}) later",
    "what's (?:left|next)|(?:when|once) (?:implemented|built|added)|files to (?:modify|change)|to (?:create|add(?:/\\w+)?|remove|build|implement|be \\w+)|(?:implementation|migration|refactor\\w*|action) plan|deliverables|acceptance criteria|subtasks",
    "(?:target|suggested|recommended|expected|desired|intended|ideal) +(?:\\w+ +(?:(?:&|and) +\\w+ +)?)?(?:structure|layout|architecture|organi[sz]ation)|^\\W*(?:\\w+ )?milestones|(?:phase|sprint|milestone|week) \\d+",
    TARGET_LAYOUT_ABROAD,
    "\\((?:target|goal|vision|desired|intended|ideal|recommended|suggested)(?: \\w+)?(?=\\))",
  ],
  optional: [
    "once (?:\\w+ ){1,2}exists?",
    "^\\W*optional|(?:if|where|when) (?:applicable|any|present|used|needed|(?:\\w+ )?(?:is )?(?:available|configured|installed))",
  ],
  made: [
    "generated|outputs?|artifacts|^\\W*(?:writes(?: to)?|produces|creates)\\W*$|(?:runtime|data|storage|cache|log) +(?:files|director(?:y|ies)|layout|locations?)",
  ],
  example: [
    "examples?|samples?(?! data)|templates?\\W*$|naming|good|^\\W*do this(?=\\W*$)|placement|(?:reference|external|related|upstream) (?:repos?|repositories|projects?)",
    EXAMPLE_ABROAD,
    NAMING_ABROAD,
  ],
});

/** A statement with one of these may have been written for a name's removal, just ahead of it. */
export const TELLS_OF_END = new RegExp(
  `\\b(?:${GONE}|was|were|had|gone|rid|no longer|used to|former\\w*|previous\\w*|originally|remov\\w+|delet\\w+|replac\\w+|renam\\w+|mov(?:e|ed|ing)|merged|split|folded|became|(?:migrated|ported|extracted|refactored) from|extracted (?:in)?to an?)\\b|~~|→|->|=>`,
  "i",
);

/** What stands before the date in "Login screens reviewed 2026-05-08:". "Last reviewed" dates what still holds. */
export const DONE_ON =
  /\w (?<!\blast )(?:added|reviewed|completed|fixed|implemented|merged|shipped|refactored|migrated)(?: on)? $/i;

/** A label that makes its whole line the record of an event. */
export const SIGHTING = /^\W*(?:first|last) (?:seen|observed|noticed)(?: (?:on|in|at))?\W{0,3}[:(]/i;

/** An item that opens so says of all that it names that git does not keep it. */
export const KEPT_OUT = /^[^\n]{0,80}?[`*]: ?\W{0,2}(?:git-?ignored|untracked)\b/i;

/** A title or label that is only the name of a line of releases, as "3.x" or "shop-2.1.x" is. Its code is on another branch. */
export const RELEASE_LINE = /^\W*(?:[a-z]{1,30}[-/])?v?\d{1,3}(?:\.\d{1,3})?\.x(?: branch)?[ `*]*(?::|$)/i;

/** A verb in the past tense. One in "-ed" needs an object, which a participle lacks. */
export const PAST_TENSE =
  /\b(?:was|were|had|did|didn't|broke|took|became|went|gave|(?<!\b(?:is|are|be|been|has|have|gets?) (?:\w+ )?)(?:kept|made|\w{2,20}[^e\W]ed) (?:the|an?|its?|their|them|this|these|those))\b(?!-)/;

/** From such a word on, a verb has another subject, or tells of the moment at which the code runs. */
export const OTHER_CLAUSE =
  /[,:|—]| [-–] |\b(?:if|when|whether|that|which|who|what|where|how|why|because|since|after|before|once|until|unless|as|so|but|is|are|has|have)\b/;

/** A file's own word that what it names need not exist. */
export const ONLY_EXAMPLES =
  /\b(?:paths|files|names|references) in this (?:file|document|guide) are (?:only |just )?(?:examples|illustrative|placeholders)|\breferenced (?:file|path)s? do(?:es)?(?: not|n.t) exist[^.\n]{0,80}\bexample/i;

/** What a record leaves open is still claimed today. */
export const LEFT_OPEN = /^\W*(?:known(?: \w+){1,2}|(?:still )?open(?: \w+)?|unresolved|outstanding)\W{0,3}[:(]/i;

/** The heading of a checklist that is gone through again for every task, so that its open boxes plan nothing. */
export const ROUTINE =
  /\b(?:task completion|completion checklist|definition of done|(?:pre-|before )(?:commit|push|merg|submit|pr\b))/i;
