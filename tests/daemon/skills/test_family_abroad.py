"""Undo, days off, sleep sounds, routines and quiet in five more languages. The requests are model-written."""

import pytest
from homes_abroad import Home

# Each turn, with a part of its reply.
DIALOGUES = {
    "de": """
        weck mich um sieben mit dem Radio > Er spielt Jazz FM | schalte meinen Wecker aus > wieder einschaltest
        schalte ihn wieder ein > Der Wecker klingelt | mach das rückgängig > (ausgeschaltet)
        setz Mehl auf die Einkaufsliste > Mehl | was hast du verstanden > „setz Mehl | nein, ich sagte Milch > Milch
        spiel weißes Rauschen > weißes Rauschen | stopp die Musik in zwanzig Minuten > 20 Minuten | Lautstärke fünf > 50
        guten Morgen > Heute ist Montag | bitte nicht stören bis sieben > endet | beende nicht stören > ist aus
        sprich langsamer > langsamer
    """,
    "fr": """
        réveille-moi à sept heures avec la radio > jouera Jazz FM | désactive mon réveil > réactiviez
        réactive-le > sonnera | reviens en arrière > (désactivé)
        ajoute du pain à la liste de courses > pain | qu'as-tu entendu > « ajoute | non, j'ai dit du vin > vin
        mets du bruit blanc > bruit blanc | arrête la musique dans vingt minutes > 20 minutes | volume cinq > 50
        bonjour > lundi | ne pas déranger jusqu'à sept heures > prendra fin | désactive ne pas déranger > est désactivé
        parle plus lentement > lentement
    """,
    "es": """
        despiértame a las siete con la radio > Sonará Jazz FM | apaga la alarma > reactives
        vuelve a activarla > sonará | deshaz eso > (desactivada)
        añade harina a la lista de la compra > harina | qué has oído > «añade | no, he dicho leche > leche
        pon ruido blanco > ruido blanco | para la música en veinte minutos > 20 minutos | volumen cinco > 50
        buenos días > lunes | no molestar hasta las siete > terminará | desactiva no molestar > está desactivado
        habla más despacio > despacio
    """,
    "it": """
        svegliami alle sette con la radio > Suonerà Jazz FM | disattiva la sveglia > riattivi
        riattivala > suonerà | torna indietro > (disattivata)
        aggiungi farina alla lista della spesa > farina | cosa hai sentito > «aggiungi | no, ho detto latte > latte
        metti il rumore bianco > rumore bianco | ferma la musica tra venti minuti > 20 minuti | volume cinque > 50
        buongiorno > lunedì | non disturbare fino alle sette > finirà | disattiva non disturbare > è disattivata
        parla più lentamente > lentamente
    """,
    "nl": """
        wek me om zeven uur met de radio > speelt Jazz FM | zet mijn wekker uit > weer aanzet
        zet hem weer aan > De wekker gaat | maak dat ongedaan > (uitgezet)
        zet meel op de boodschappenlijst > meel | wat heb je gehoord > “zet meel | nee, ik zei melk > melk
        speel witte ruis > witte ruis | stop de muziek over twintig minuten > 20 minuten | volume vijf > 50
        goedemorgen > maandag | niet storen tot zeven uur > eindigt | zet niet storen uit > staat uit
        praat langzamer > langzamer
    """,
}


@pytest.mark.parametrize("code", DIALOGUES)
def test_each_kind_is_understood_and_answered_in_the_language(code):
    home = Home(code, skills={"media": {"stations": {"Jazz FM": "http://localhost/jazz"}}})
    turns = [turn.split(" > ") for line in DIALOGUES[code].strip().splitlines() for turn in line.strip().split(" | ")]
    assert [(text, reply) for text, part in turns if part not in (reply := home(text))] == []
