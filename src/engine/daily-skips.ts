// Made by scripts/daily.js. Published days must never change, so letters are only ever added to the end of a row.

/** For each variant, a span of days, and for each such span how many candidates to skip so that all its deals are winnable. */
// prettier-ignore
export const SKIPS = {
  'spiderette': [20, 'lhhedcctfedbarbcvgbqlbbaeanqbabecadaddacgfhcwcadjgabanbacebbeaeaacabcdincdbaiblbaucgfabfcfcllicftccggekakgrfcddiaeickabjqpaaeakeclcdegdhefcceifqckbaabcdsebfbiamcfgbabfaaccfgbobhhadcbgfhlohhpgaaidcrarfe'],
  'spidike': [45, '|adgbwmcjalaheeadbeqraflrcfhdeacehqkbdacdzpableeaeecabhhdbladaalcdfefiwbgbehgchlmebatljdah'],
  'will-o-the-wisp': [45, 'bddibmcbdbbbbdcgifafcidbbecacaefbjhkafdccdadcdgaebnanaacaacaaekebfbdabddedbbkebaaacedaabel'],
  'baby-spiderette': [120, 'bddichabfajgibcdielcbafcijcbochb{c'],
  'spider': [40, 'aaccbacabaaecabaabacbacbaacfcbaafabaabaacaaaababaaaafbcaabacbaaaaaccdaaaaaaaaaabaaacbbbadaadbabcbbaaa'],
  'klondike': [10, 'a\u008boahcdqjcdldovq\u009cfym\u008f\u00ba\u0080cppdrm\u0084dz~\u007f\u00a8\u00a4i\u00b5m\u008b\u009fm}pnhiuergh\u00b4jehqmsabbf\u0082i\u008fdfbx|eudeuyec\u0083tpm\u0089d\u008bj\u0082uc}ds|j\u008b}fj\u0081m\u009b\u0082aa\u0081i\u0099rfwbk\u008eidduopid\u0087|d\u009dh\u008fd\u0094qcjsvc\u007faj}vlcaqpnb\u0085m\u0089cehhb\u008frf}mcbvcepeea\u008e\u0094gchljfffl\u0092aa\u0084md\u0094q\u00b3otwpfvmugngnfffciqcadaeca\u0096}dibg~b\u0084jcmaqitj|jaf\u008ddsjjubb\u0088g\u007fqilp\u0083g\u007fosiracbi\u0090dbd\u00b5{dfs\u007fenqg\u0090\u0089bgis\u0089n\u0080bc|\u0087j}\u008bheo\u00b9jp|ivavmt\u008crfwdycfu\u00b4erke}j}idyr\u00e5\u007foaai\u008cqife\u009dcjauuvnfeqd\u007f\u0086whg\u007fedi\u0080flikwsfcaalcfjsule|\u008a}b\u0082\u0085adpgkb~dnwgl{hlqlxh'],
} as const;
