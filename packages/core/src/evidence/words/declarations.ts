const KEYWORD =
  /\b(?:class|interface|object|struct|enum|trait|protocol|actor|record|type|typealias|module|namespace|function\*?|def[a-z-]*|fn|func|fun|sub|const|static|table(?: if not exists)?|model) +(?:\([^()]*\) *|self\.|[\w.]+\.|["`])?$/i;
const TOP_LEVEL_VALUE = /^(?:(?:export|pub|public) +)?(?:(?:let|var|val) +)?$/;
const MODIFIER = /^\s*(?:public|private|protected|internal|static|async|override|final)\b[^=(:]* $/;
const MEMBER = /^\s*(?:(?:public|private|internal|static) +)+(?:let|var|val) +$/;
const IMPORT = /^\s*(?:import|use|from|using)\b/;

/** Whether the word between these two halves of a line is declared there, in any of the common languages. */
export function declares(before: string, after: string): boolean {
  if (IMPORT.test(before) || /^,|^\.\w|^ *= *require\(/.test(after)) return false;
  if (KEYWORD.test(before)) return !/^\s+(?:type|const|static) +$/.test(before) || /^ *[=:<(]/.test(after);
  if (TOP_LEVEL_VALUE.test(before) && /^(?::[^=]{1,80})? = /.test(after)) return true;
  // A shell's function, and a member of Swift or Kotlin.
  if ((before === "" && /^\(\) *\{/.test(after)) || MEMBER.test(before)) return true;
  if (MODIFIER.test(before)) return /^ *(?:[(<=;]|\{ *get)/.test(after);
  return /^\s+$/.test(before) && /^\([^()]*\)(?:: [^=;]+)? \{$/.test(after);
}
