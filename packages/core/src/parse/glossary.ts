// The words of a task list in Spanish, Portuguese, French, German, Italian, Turkish, Indonesian, Vietnamese, Polish,
// Russian, Ukrainian, Chinese, Japanese and Korean, each under the English that it is read as.
// Commas part the entries, a star stands for any ending, and the longest entry that fits counts. None is an English word.

const SECTIONS = {
  "next steps": `próximos pasos, siguientes pasos, próximo paso, siguiente paso, próximas tareas, próximos passos, próximo passo,
    próximas etapas, próximas tarefas, próximas ações, prochaines étapes, prochaine étape, étapes suivantes, prochaines actions,
    nächste schritte, nächster schritt, nächste prioritäten, nächste aufgaben, prossimi passi, prossime attività, sonraki adımlar,
    sonraki adım, sıradaki, langkah selanjutnya, langkah berikutnya, bước tiếp theo, następne kroki, kolejne kroki, следующие шаги,
    следующий шаг, следующие задачи, дальнейшие шаги, ближайшие задачи, ближайшие шаги, наступні кроки, 下一步, 后续步骤, 後續步驟,
    后续计划, 后续工作, 接下来, 次のステップ, 次のタスク, 次のアクション, 次の作業, 今後の予定, 今後の作業, 今後のタスク, 다음 단계, 다음 작업, 향후 계획`,
  next: "próximo*, próxima, próximas, prochain*, nächste*, prossim*, sonraki, следующ*, наступн*, 下一个, 下一個, 次の, 다음",
  todo: `por hacer, por implementar, por construir, qué falta, lo que falta, a fazer, o que falta, à faire, à implémenter,
    à construire, ce qui reste, zu erledigen, noch zu, offene aufgaben, offene punkte, was fehlt, da fare, cosa manca,
    da implementare, yapılacak*, eksikler, kalan işler, cần làm, do zrobienia, что осталось, осталось сделать, предстоит,
    нужно сделать, що залишилося, оставшиеся, 待办, 待辦, 待完成, 待开发, 待開發, 待实现, 待實作, 待开始, 待构建, 剩余, 残タスク, 残作業, 残りの,
    残っている, 남은, 할 일`,
  "known issues": `problemas conocidos, errores conocidos, deuda técnica, problemas conhecidos, dívida técnica, débito técnico,
    problèmes connus, bugs connus, dette technique, bekannte probleme, bekannte fehler, technische schulden, problemi noti,
    bilinen sorunlar, bilinen hatalar, masalah yang diketahui, vấn đề đã biết, znane problemy, известные проблемы, текущие проблемы,
    что не работает, технический долг, відомі проблеми, 已知问题, 已知問題, 技术债务, 技術債, 既知の問題, 既知の課題, 技術的負債, 알려진 이슈,
    알려진 문제, 기술 부채`,
  "what works": `qué funciona, lo que funciona, o que funciona, o que já funciona, ce qui fonctionne, ce qui marche, was funktioniert,
    cosa funziona, çalışanlar, çalışan özellikler, neler çalışıyor, co działa, что работает, що працює, 動作している, 작동하는, 동작하는`,
  "recent changes": `cambios recientes, últimos cambios, mudanças recentes, alterações recentes, últimas alterações,
    changements récents, modifications récentes, derniers changements, letzte änderungen, aktuelle änderungen, modifiche recenti,
    ultime modifiche, son değişiklikler, son gelişmeler, perubahan terbaru, thay đổi gần đây, ostatnie zmiany, последние изменения,
    недавние изменения, останні зміни, 最近变更, 最近的变更, 最近更改, 最近的更改, 最近變更, 近期变更, 最近更新, 最近の変更, 최근 변경`,
  "files changed": "archivos modificados, arquivos modificados, fichiers modifiés, geänderte dateien, file modificati",
  "current focus": `foco actual, enfoque actual, foco atual, focus actuel, objectif actuel, aktueller fokus, focus attuale,
    şu anki odak, mevcut odak, mevcut çalışma, fokus saat ini, текущий фокус, текущая работа, поточний фокус, 当前焦点, 当前重点,
    当前工作重点, 当前工作焦点, 現在の作業の焦点, 現在の焦点, 現在のフォーカス, 현재 작업, 현재 포커스`,
  "current tasks":
    "tareas actuales, tarefas atuais, tâches actuelles, aktuelle aufgaben, текущие задачи, 当前任务, 現在のタスク",
  "future enhancements": `mejoras futuras, futuras mejoras, melhorias futuras, améliorations futures, miglioramenti futuri,
    будущие улучшения`,
  proposed: `propuest*, sugerid*, recomendad*, proposée, proposées, recommandée, vorgeschlagen*, empfohlen*, önerilen, предлагаем*,
    рекомендуем*, 建议, 建議, 目标架构, 目标结构, 目標架構, 目標結構, 规划结构, 規劃結構,
    推荐结构, 推荐目录, 構成案, 提案, 推奨構成, 제안, 권장 구조`,
  checklist: `lista de verificación, lista de verificação, checkliste, kontrol listesi, чеклист, чек лист, 检查清单, 檢查清單, チェックリスト,
    체크리스트, 完了時, 完成后, 完了後, 완료 시, 완료 후`,
  criteria:
    "criterios, critères, kriterien, criteri, kriterleri, критери*, 验收标准, 成功标准, 完成标准, 完了条件, 基準, 기준",
  previous: `anterior, anteriores, précédente*, historial, historique, vorherig*, önceki, geçmiş*, предыдущ*, архив*, 历史, 履歴, 以前, 이전`,
  optional: "opcional, opcionales, optionnel*, opsiyonel, опциональн*, 可选, 任意, オプション, 선택",
};

const STATES = {
  completed: `completado*, completada*, terminado*, terminada*, finalizado*, finalizada*, hecho, concluído*, concluída*, feito, feitos,
    terminée, terminées, terminés, terminé, achevé*, complété, complétée*, abgeschlossen*, erledigt*, fertig,
    fertiggestellt*, completato, completata, completati, fatto, consegnato, entregado*, entregue*, tamamlandı, tamamlanan*, tamamlanmış, yapılanlar, selesai,
    hoàn thành, đã hoàn thành, ukończon*, zakończon*, zrobione, завершен, завершено, завершена, завершены, завершенн*, выполнено,
    выполнен, выполнена, выполнены, выполненн*, готово, сделано, виконано, 已完成, 完成了, 最新完成, 最近完成, 完了済み, 完了した, 完了, 완료된, 완료됨, 완료`,
  // As in English, this one calls for the work when it opens a line.
  complete: "完成",
  implemented: `implementado*, implementada*, implémentée*, implémentés, implementiert*, umgesetzt, implementato, implementata,
    implementati, uygulandı, eklendi, oluşturuldu, zaimplementowan*, реализован*, реалізован*, 已实现, 已實作, 已實現, 实现了, 実装済み,
    実装済, 実装しました, 구현됨, 구현된`,
  added: `añadido*, agregado*, creado*, creada*, adicionado*, adicionada*, criado*, criada*, ajouté*, hinzugefügt, erstellt, aggiunto,
    aggiunta, dodano, добавлен, добавлена, добавлено, добавлены, создан, создана, создано, созданы, настроен, настроена, настроены,
    установлен, установлены, додано, 添加了, 新增了`,
  fixed: `corregido*, resuelto*, solucionado*, corrigido*, resolvido*, corrigée*, corrigés, résolu, résolus, behoben*, gelöst*, risolto,
    risolti, düzeltildi, çözüldü, naprawion*, исправлен, исправлена, исправлено, исправлены, исправленн*, решено, решенн*, 已修复,
    已解决, 修复了, 解決済み, 修正済み, 해결됨, 해결된`,
  "in progress": `en progreso, en curso, en proceso, en desarrollo, em andamento, em progresso, em desenvolvimento, en cours,
    in arbeit, in bearbeitung, in entwicklung, in corso, devam ediyor, devam eden*, sedang dikerjakan, đang thực hiện,
    đang phát triển, w trakcie, w toku, в работе, в процессе, в разработке, в процесі, 进行中, 進行中, 开发中, 開發中, 正在进行, 正在進行, 作業中, 実装中,
    開発中, 진행 중, 진행중`,
  pending: `pendiente, pendientes, pendente, pendentes, pendências, en attente, ausstehend*, in sospeso, bekleyen*, bekliyor, ожидает,
    待处理, 대기`,
  planned: `planificad*, planead*, planejad*, prévu, prévue, prévus, prévues, planifié*, à venir, geplant*, pianificat*, planlanan*,
    planlandı, planowan*, запланирован*, планируем*, планируется, в планах, 计划中, 予定, 예정`,
  "not done": `no implementad*, no iniciad*, não implementad*, não iniciad*, non implémenté*, nicht implementiert, başlanmadı, belum,
    chưa, не реализован*, не начат*, не завершен*, не выполнен*, не готово, не сделано, 未完成, 未实现, 未开始, 未實作, 未実装, 未着手, 未完了,
    未対応, 미구현, 미완료`,
  unblocked: "desbloquead*, débloqué*, разблокирован*",
  partially: `parcial*, partiel*, teilweise, parzial*, kısmen, kısmi, sebagian, częściowo, частичн*, частков*, 部分, 一部, 부분, 일부`,
  not: "não, nicht, pas, değil, tidak, không, не, 尚未",
  status: "estado, statut, stato, durum, статус, 完成情况, 完成状态, 完成度, 完了状況, 状态, 狀態, ステータス, 상태",
};

const LABELS = {
  phase: "fase, faz, faza, фаза, этап, етап, giai đoạn, 阶段, 階段, フェーズ",
  step: "paso, passo, etapa, étape, schritt, adım, шаг, крок, 步骤, ステップ",
  task: "tarea, tarefa, tâche, aufgabe, görev, задача, 任务, タスク",
  milestone: "hito, jalon, meilenstein, веха, 里程碑, マイルストーン",
};

const ACTIVITIES = {
  implement: `implementar, implementación, implementação, implémenter, implementieren, implementierung, implementare, implementazione,
    implementasi, crear, criar, créer, erstellen, creare, añadir, agregar, adicionar, ajouter, hinzufügen, aggiungere, desarrollar,
    desenvolver, configurar, configurer, integrar, intégrer, instalar, ekle, eklenmesi, oluştur*, dodać, реализовать, реализация,
    добавить, добавление, создать, создание, настроить, настройка, установить, установка, 实现, 實現, 實作, 添加,
    新增, 创建, 开发, 実装, 追加, 作成, 구현, 추가`,
  develop: "разработать, разработка",
  fix: `corregir, arreglar, corrigir, correção, corriger, beheben, correggere, düzelt*, perbaiki, naprawić, исправить, исправление,
    修复, 修復, 修正, 수정`,
  remove: "eliminar, supprimer, entfernen, rimuovere, kaldır*, удалить, удаление, 移除",
  test: `probar, prueba, pruebas, testar, teste, testes, testen, testare, testleri, testi, verificar, vérifier, validar, valider,
    prüfen, pengujian, kiểm thử, тест*, протестир*, провер*, 测试, 測試, テスト, 検証, 動作確認, 테스트`,
  design: `diseñar, definir, investigar, evaluar, avaliar, évaluer, étudier, concevoir, tasarla*, спроектир*, исследова*, изучить,
    продумать, 设计, 调研, 設計, 調査, 検討, 설계, 검토`,
  improve: `mejorar, mejora, mejoras, optimizar, optimización, ampliar, actualizar, melhorar, melhoria*, otimiz*, aprimorar, refinar,
    atualizar, améliorer, amélioration*, verbesser*, optimier*, erweiter*, migliora*, ottimizz*, iyileştir*,
    optimizasyon*, улучш*, оптимиз*, доработ*, расшир*, обновить, 优化, 優化, 完善, 改进, 增强, 扩展, 改善, 最適化, 強化, 拡張, 개선, 최적화, 고도화`,
  documentation: `documentar, documentación, documentação, documenter, dokument*, documentazione, dokümantasyon*, документац*, 文档,
    ドキュメント, 문서`,
  deploy:
    "desplegar, despliegue, publicar, déployer, déploiement, деплой*, развернуть, развертыван*, 部署, 发布, デプロイ, リリース, 배포",
  monitor:
    "monitorear, monitorar, revisar, continuar, surveiller, continuer, überwachen, продолжить, следить, 继续, 持续, 継続",
};

/** Words that every project has, or that set one piece of work apart from a like one. */
const COMMON = {
  plan: "plano, planı, план, плана, 计划, 計画, 계획",
  basic: "básico*, básica, básicas, basique*, grundlegend*, temel, базов*, 基础, 基本, 기본",
  advanced: "avanzad*, avançad*, avancé*, avanzat*, gelişmiş, продвинут*, 高级, 高度な, 고급",
  additional: "adicional*, supplémentaire*, weitere*, zusätzlich*, дополнительн*, 更多",
  feature:
    "funcionalidad*, fonctionnalité*, funktion*, funzionalità, özellik*, fitur, tính năng, функци*, 功能, 機能, 기능",
  system: "sistema, système, sistem, sistemi, систем*, 系统, 系統, システム, 시스템",
  management: "gestión, gestão, gerenciamento, gestion, gestione, yönetimi, управлени*, 管理, 관리",
  page: "página, páginas, seite, sayfa*, halaman, страниц*, 页面, 頁面, ページ, 画面, 페이지, 화면",
  user: "usuario*, utilisateur*, benutzer, utente, utenti, kullanıcı*, пользовател*, 用户, ユーザー, 사용자",
  data: "datos, dados, données, daten, dati, veri, данны*, 数据, データ, 데이터",
  database: "base de datos, banco de dados, base de données, datenbank, veritabanı, 数据库, データベース, 데이터베이스",
  component: "componente*, composant*, komponente*, компонент*, 组件, コンポーネント, 컴포넌트",
  error: "errores, erro, erros, erreur*, fehler, errori, hata, ошиб*, 错误, エラー, 에러, 오류",
  handling: "manejo, tratamento, обработк*, 处理, 処理, ハンドリング, 처리",
  performance: "rendimiento, desempenho, performans, производительност*, 性能, パフォーマンス, 성능",
  support: "soporte, suporte, desteği, поддержк*, 支持, 対応, 지원",
};

/** Articles, conjunctions and prepositions. */
export const SMALL_WORDS = `de del el la las los en con para por un una y da das dos em com uma na du des le les et pour avec dans
  sur une au aux der und für von zu im di il della ve ile için dan untuk yang và cho của dla и в на с для
  по из к от через та 및`;

export const GLOSSARY: Record<string, string> = { ...SECTIONS, ...STATES, ...LABELS, ...ACTIVITIES, ...COMMON };
