"""What each character of a name looks like, where that is another (UTS 39).

Written by `python -m tools.lookalikes` from ICU 72. The data is © Unicode, Inc., under the Unicode
License: https://www.unicode.org/license.txt
"""

PROTOTYPES = {
    0x0030: "O",  # digit zero
    0x0031: "l",  # digit one
    0x0049: "l",  # latin capital letter i
    0x006D: "rn",  # latin small letter m
    0x00C6: "AE",  # latin capital letter ae
    0x00D0: "D\u0335",  # latin capital letter eth
    0x00D8: "O\u0338",  # latin capital letter o with stroke
    0x00E6: "ae",  # latin small letter ae
    0x00F0: "\u2202\u0335",  # latin small letter eth
    0x00F8: "o\u0338",  # latin small letter o with stroke
    0x0110: "D\u0335",  # latin capital letter d with stroke
    0x0111: "d\u0335",  # latin small letter d with stroke
    0x0126: "H\u0335",  # latin capital letter h with stroke
    0x0127: "h\u0335",  # latin small letter h with stroke
    0x0131: "i",  # latin small letter dotless i
    0x0132: "lJ",  # latin capital ligature ij
    0x0133: "ij",  # latin small ligature ij
    0x013F: "l\xb7",  # latin capital letter l with middle dot
    0x0140: "l\xb7",  # latin small letter l with middle dot
    0x0141: "L\u0338",  # latin capital letter l with stroke
    0x0142: "l\u0338",  # latin small letter l with stroke
    0x0149: "'n",  # latin small letter n preceded by apostrophe
    0x0152: "OE",  # latin capital ligature oe
    0x0153: "oe",  # latin small ligature oe
    0x0166: "T\u0335",  # latin capital letter t with stroke
    0x0167: "t\u0335",  # latin small letter t with stroke
    0x0180: "b\u0335",  # latin small letter b with stroke
    0x0181: "'B",  # latin capital letter b with hook
    0x0182: "b\u0304",  # latin capital letter b with topbar
    0x0183: "b\u0304",  # latin small letter b with topbar
    0x0187: "C'",  # latin capital letter c with hook
    0x018A: "'D",  # latin capital letter d with hook
    0x018C: "d\u0304",  # latin small letter d with topbar
    0x0191: "F\u0326",  # latin capital letter f with hook
    0x0192: "f\u0326",  # latin small letter f with hook
    0x0193: "G'",  # latin capital letter g with hook
    0x0197: "l\u0335",  # latin capital letter i with stroke
    0x0198: "K'",  # latin capital letter k with hook
    0x0199: "k\u0314",  # latin small letter k with hook
    0x019A: "l\u0335",  # latin small letter l with bar
    0x019D: "N\u0326",  # latin capital letter n with left hook
    0x019E: "n\u0329",  # latin small letter n with long right leg
    0x019F: "O\u0335",  # latin capital letter o with middle tilde
    0x01A4: "'P",  # latin capital letter p with hook
    0x01A5: "p\u0314",  # latin small letter p with hook
    0x01AC: "'T",  # latin capital letter t with hook
    0x01AD: "t\u0314",  # latin small letter t with hook
    0x01AE: "T\u0328",  # latin capital letter t with retroflex hook
    0x01B3: "'Y",  # latin capital letter y with hook
    0x01B4: "y\u0314",  # latin small letter y with hook
    0x01B5: "Z\u0335",  # latin capital letter z with stroke
    0x01B6: "z\u0335",  # latin small letter z with stroke
    0x01B7: "3",  # latin capital letter ezh
    0x01C5: "Dz\u030c",  # latin capital letter d with small letter z with caron
    0x01C8: "Lj",  # latin capital letter l with small letter j
    0x01CB: "Nj",  # latin capital letter n with small letter j
    0x01E4: "G\u0335",  # latin capital letter g with stroke
    0x01E5: "g\u0335",  # latin small letter g with stroke
    0x01F2: "Dz",  # latin capital letter d with small letter z
    0x0224: "Z\u0326",  # latin capital letter z with hook
    0x0225: "z\u0326",  # latin small letter z with hook
    0x023C: "c\u0338",  # latin small letter c with stroke
    0x023E: "T\u0338",  # latin capital letter t with diagonal stroke
    0x0244: "U\u0335",  # latin capital letter u bar
    0x0246: "E\u0338",  # latin capital letter e with stroke
    0x0247: "e\u0338",  # latin small letter e with stroke
    0x0248: "J\u0335",  # latin capital letter j with stroke
    0x0249: "j\u0335",  # latin small letter j with stroke
    0x024D: "r\u0335",  # latin small letter r with stroke
    0x024E: "Y\u0335",  # latin capital letter y with stroke
    0x024F: "y\u0335",  # latin small letter y with stroke
    0x0253: "b\u0314",  # latin small letter b with hook
    0x0256: "d\u0328",  # latin small letter d with tail
    0x0257: "d\u0314",  # latin small letter d with hook
    0x0259: "\u01dd",  # latin small letter schwa
    0x025B: "\ua793",  # latin small letter open e
    0x0260: "g\u0314",  # latin small letter g with hook
    0x0263: "y",  # latin small letter gamma
    0x0266: "h\u0314",  # latin small letter h with hook
    0x0268: "i\u0335",  # latin small letter i with stroke
    0x026B: "l\u0334",  # latin small letter l with middle tilde
    0x026D: "l\u0328",  # latin small letter l with retroflex hook
    0x0271: "rn\u0326",  # latin small letter m with hook
    0x0273: "n\u0328",  # latin small letter n with retroflex hook
    0x027C: "r\u0329",  # latin small letter r with long leg
    0x027D: "r\u0328",  # latin small letter r with tail
    0x0282: "s\u0328",  # latin small letter s with hook
    0x028B: "u",  # latin small letter v with hook
    0x0290: "z\u0328",  # latin small letter z with retroflex hook
    0x0292: "\u021d",  # latin small letter ezh
    0x02A0: "q\u0314",  # latin small letter q with hook
    0x030C: "\u0306",  # combining caron
    0x030D: "\u0670",  # combining vertical line above
    0x0311: "\u0302",  # combining inverted breve
    0x0327: "\u0326",  # combining cedilla
    0x1E9A: "a\u0309",  # latin small letter a with right half ring
    0x1EFF: "y",  # latin small letter y with loop
}
