#include "app/lecture/homework_file.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/json.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace nq {

namespace {

constexpr QLatin1String homeworkFormat("nqueens-homework");
constexpr int homeworkVersion = 1;
constexpr qint64 largestHomeworkFile = 16 << 20;

JsonField requiredField(const JsonField& object, const char* key) {
    JsonField field = object[key];
    field.require(field.exists(), tr("present"));
    return field;
}

HomeworkVariant homeworkVariantIn(const JsonField& field, const HomeworkFile& file) {
    const int n = file.n;
    HomeworkVariant variant{
        {n, requiredField(field, "queens").squares(n), field["blocked"].squares(n)}};
    for (const JsonField& item : field["steps"].items()) {
        WrittenStep step{.verb = requiredField(item, "do").choice<StepVerb>()};
        if (step.hasSquare())
            step.square = {item["row"].smallNumber(0, n - 1), item["column"].smallNumber(0, n - 1)};
        variant.steps.push_back(step);
    }
    field["steps"].require(file.exercise == Exercise::Complete || !variant.steps.empty(),
                           tr("a list of steps"));
    return variant;
}

HomeworkFile homeworkFileIn(const QByteArray& utf8) {
    const JsonField root =
        JsonField::rootOf(utf8, homeworkFormat, homeworkVersion, tr("a homework’s file"));
    HomeworkFile file{.exercise = requiredField(root, "exercise").choice<Exercise>(),
                      .n = root["n"].smallNumber(1, maxN),
                      .coordinates = {requiredField(root, "columnsFirst").flag(),
                                      root["countFrom"].smallNumber(0, 1)}};
    for (const JsonField& item : root["variants"].items())
        file.variants.push_back(homeworkVariantIn(item, file));
    root["variants"].require(!file.variants.empty(), tr("a list of variants"));
    return file;
}

QString fileBesidePdf(const QString& pdf) {
    const QString ofSheet = HomeworkFile::pathOf(pdf);
    const QString ofKey = pdf.chopped(3) + "json";
    const bool isKey = pdf.endsWith("-key.pdf", Qt::CaseInsensitive) && !QFileInfo::exists(ofSheet);
    const QString path = isKey ? ofKey : ofSheet;
    if (!QFileInfo::exists(path))
        throw Failure(
            tr("Marking needs %1, which is written with the sheet, and it is not beside %2.")
                .arg(QFileInfo(path).fileName(), pdf));
    return path;
}

} // namespace

// It holds answers, so its name should keep it from being handed out.
QString HomeworkFile::pathOf(const QString& sheetPath) {
    return sheetPath.chopped(QFileInfo(sheetPath).suffix().size() + 1) + "-key.json";
}

HomeworkFile HomeworkFile::load(const QString& path) {
    const QString own = path.endsWith(".pdf", Qt::CaseInsensitive) ? fileBesidePdf(path) : path;
    const QByteArray utf8 = Files::readText(own, largestHomeworkFile).utf8;
    try {
        return homeworkFileIn(utf8);
    } catch (const Failure& failure) {
        throw Failure(tr("Cannot mark with %1. %2").arg(own, failure.message()));
    }
}

QByteArray HomeworkFile::json() const {
    QJsonArray list;
    for (const auto& [position, steps] : variants) {
        QJsonObject object{{"queens", jsonOf(position.queens)}};
        if (!position.blocked.empty())
            object["blocked"] = jsonOf(position.blocked);
        QJsonArray written;
        for (const WrittenStep& step : steps) {
            QJsonObject item{{"do", nameOf(step.verb)}};
            if (step.hasSquare()) {
                item["row"] = step.square.row;
                item["column"] = step.square.col;
            }
            written << item;
        }
        if (!written.isEmpty())
            object["steps"] = written;
        list << object;
    }
    QJsonObject root{{"format", homeworkFormat},
                     {"version", homeworkVersion},
                     {"exercise", nameOf(exercise)},
                     {"n", n},
                     {"columnsFirst", coordinates.columnsFirst},
                     {"countFrom", coordinates.firstNumber},
                     {"variants", list}};
    if (seed)
        root["seed"] = qint64{*seed};
    return QJsonDocument(root).toJson(QJsonDocument::Compact) + '\n';
}

const HomeworkVariant& HomeworkFile::variant(int number) const {
    if (number < 1 || number > std::ssize(variants))
        throw Failure(
            tr("There is no variant %1: the homework has %2.").arg(number).arg(variants.size()));
    return variants[number - 1];
}

QString HomeworkFile::howToAnswer() const {
    if (exercise == Exercise::Continue) {
        const WrittenStep example{StepVerb::Remove, coordinates.oriented(Square{0, 2})};
        return coordinates
            .choose(tr(
                "Write one step on each line: “refuse”, “place” or “remove”, and then the square’s "
                "{row and column|column and row}. "
                "So “%1” means %2. Write “solution” for a solution, and “done” if the "
                "search ends."))
            .arg(example.text(coordinates), example.meaning(coordinates));
    }
    // These two attack each other, so no answer begins with them.
    return coordinates
        .choose(tr("Write the {column|row} of the queen in each {row|column}, from {top to "
                   "bottom|left to right}, with the given queens. "
                   "So “%1 %2 …” would mean queens on %3 and on %4."))
        .arg(coordinates.counted(2))
        .arg(coordinates.counted(3))
        .arg(coordinates.name({0, 2}), coordinates.name({1, 3}));
}

} // namespace nq
