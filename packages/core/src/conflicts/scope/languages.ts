/** The few words that decide what a line stands for, in the languages besides English that piles are kept in. */
interface Vocabulary {
  /** A heading over what the project is made of. */
  stack: string;
  /** Over plans, examples, comparisons and what once was. */
  aside: string;
  /** Over or in an account of changes. */
  event: string;
  denial: string;
  /** Said of a thing that was taken out. */
  removed: string;
}

/** These put no space between a word and its particles, so a cue may stand anywhere. */
const JOINED: Record<string, Vocabulary> = {
  Japanese: {
    stack: "スタック|技術構成|使用技術|主要技術|依存関係|前提条件",
    aside: "予定|計画|今後|将来|検討|候補|比較|以前|旧|次のステップ|例[:：え]|場合",
    event: "移行|履歴|最近の|変更点|から.{1,30}[へに]変更",
    denial: "禁止|不使用|未使用|非推奨|不要|ではなく|[しわ]ない|ません|廃止|削除|代わり",
    removed: "廃止|削除済|撤去|削除し(?:まし)?た",
  },
  Chinese: {
    stack: "技术栈|技術棧|技术选型|依赖|环境要求",
    aside: "计划|計劃|规划|未来|下一步|待办|示例|例如|对比|区别|备选|旧|如果",
    event: "迁移|遷移|历史|最近|变更|升级",
    denial: "禁止|不要|不用|不使用|不再|不是|而非|避免|跳过|弃用|废弃|移除|替代",
    removed: "已(?:移除|删除|弃用|废弃)",
  },
  Korean: {
    stack: "스택|의존성|요구 ?사항",
    aside: "예정|계획|향후|검토|예시|비교|이전|다음 단계|경우",
    event: "마이그레이션|전환|이력|최근|변경 ?사항",
    denial: "금지|미사용|않|아님|아닌|없음|대신|제거|폐기|철거",
    removed: "(?:제거|폐기|철거|삭제)(?:됨|되었|했| ?완료)",
  },
};

const SPACED: Record<string, Vocabulary> = {
  Russian: {
    stack: "стек|технологии|зависимости|требования",
    aside: "план\\p{L}*|будущ\\p{L}+|следующие шаги|пример\\p{L}*|например|сравнение|стар(?:ый|ая|ое|ые)|если",
    event: "миграци\\p{L} (?:на|с)|история|недавние|последние изменения|был[аои]?|ранее",
    denial: "не|нет|без|вместо|нельзя|никогда|запрещ\\p{L}+|удал[её]н\\p{L}?",
    removed: "удал[её]н\\p{L}?|убран\\p{L}?|больше не используется",
  },
  "Spanish and Portuguese": {
    stack: "tecnolog[ií]as|depend[eê]ncias|(?:pr[eé]-?r?)?requisitos",
    aside: "próximos pass?os|futur[oa]s?|ejemplos?|exemplos?|planejad[oa]s?|planificad[oa]s?|anterior|antig[u]?[oa]",
    event: "migra(?:ción|ção|d[oa])|histórico|historial|rec[i]?entes",
    denial: "não|nunca|sin|sem|en lugar de|e[nm] vez de|prohibido|proibido|evitar",
    removed: "(?:eliminad|removid)[oa]s?|ya no se usa",
  },
  French: {
    stack: "pile technique|dépendances|prérequis",
    aside: "prochaines étapes|à venir|prévue?s?|exemples?|ancien(?:ne)?s?|comparaison",
    event: "historique|récente?s?|migrée?s?",
    denial: "pas|jamais|sans|au lieu de|interdite?s?|éviter",
    removed: "supprimée?s?|retirée?s?",
  },
  German: {
    stack: "technologien|abhängigkeiten|voraussetzungen",
    aside: "nächste schritte|geplant\\p{L}*|zukünftig\\p{L}*|beispiele?|vergleich|früher",
    event: "verlauf|historie|änderungen|wurden?",
    denial: "nicht|keine?[nmr]?|nie(?:mals)?|ohne|(?:an)?statt|verboten",
    removed: "entfernt",
  },
  Turkish: {
    stack: "teknoloji\\p{L}*|bağımlılıklar|gereksinimler",
    aside: "sonraki adımlar|planlanan|gelecek|örnek|eski",
    event: "geçmiş|son değişiklikler|geçildi",
    denial: "değil|yok|yerine|asla|yasak|kullanma(?:yın)?",
    removed: "kaldırıldı",
  },
  Indonesian: {
    stack: "teknologi|dependensi|prasyarat",
    aside: "rencana|selanjutnya|contoh|sebelumnya",
    event: "riwayat|terbaru|migrasi|telah",
    denial: "tidak|bukan|jangan|tanpa|dilarang",
    removed: "dihapus",
  },
};

function cueFor(meaning: keyof Vocabulary): RegExp {
  const [joined, spaced] = [JOINED, SPACED].map((table) => Object.values(table).map((words) => words[meaning]));
  return new RegExp(`${joined?.join("|")}|(?<![\\p{L}/.-])(?:${spaced?.join("|")})(?![\\p{L}/-])`, "iu");
}

export const FOREIGN = {
  stack: cueFor("stack"),
  aside: cueFor("aside"),
  event: cueFor("event"),
  denial: cueFor("denial"),
  removed: cueFor("removed"),
};
