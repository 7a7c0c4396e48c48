// C and C++ have no reflection, so a call with arguments is written out for them.
#include "app/base/json.h"
#include "app/languages/c/c.h"

namespace nq {

namespace {

QString quotedForC(const QString& text) {
    QString quoted;
    for (const char byte : text.toUtf8())
        quoted += QStringLiteral("\\%1").arg(static_cast<uchar>(byte), 3, 8, QChar(u'0'));
    return u'"' + quoted + u'"';
}

/// `depth` is the number of lists that the type has around its items.
QString initializerOf(const QJsonValue& value, bool isOfCharacters, int depth) {
    QStringList items;
    if (value.isArray()) {
        for (const QJsonValue item : value.toArray())
            items << initializerOf(item, isOfCharacters, depth - 1);
    } else if (!value.isString()) {
        return value.isDouble() ? jsonText(value) : QString::number(value.toBool());
    } else if (!isOfCharacters) {
        return quotedForC(value.toString());
    } else {
        for (const char byte : value.toString().toUtf8())
            items << QString::number(byte);
    }
    return depth > 0 || value.isArray() ? u'{' + items.join(", ") + u'}' : items.value(0);
}

class NativeCall {
public:
    NativeCall(const Entry& entry, const QJsonArray& arguments)
        : entry_(entry), arguments_(arguments) {}

    QString statements() {
        QStringList names;
        for (int place = 0; place < arguments_.size(); ++place) {
            names << nameOfArgument(place);
            declare(entry_.parameters[place].type, names.last(), arguments_[place]);
        }
        const QString owner = entry_.owners.join("::");
        const QString call =
            (owner.isEmpty() ? QString() : owner + (entry_.isStatic ? "::" : "().")) + entry_.name +
            u'(' + names.join(", ") + u')';
        const bool returnsNothing = entry_.resultType == "void";
        code_ +=
            (returnsNothing ? QString() : "NQ_AUTO nq_result = ") + call + "; nq_open_note(); ";
        returnsNothing ? putNull() : putResult();
        code_ += R"(fputs(",\"argument\":", stdout); )";
        names.isEmpty() ? putNull() : putFirstArgument();
        return code_ + "nq_close_note();";
    }

private:
    static QString nameOfArgument(qsizetype place) { return "nq_" + QString::number(place); }

    void declare(QString type, const QString& name, const QJsonValue& value) {
        const DeclaredType declared = DeclaredType::of(type);
        const bool isOfCharacters = declared.item == DeclaredType::Item::Character;
        type.remove(u'&');
        if (type.contains(u'*'))
            return declareRows(type.section(u'*', 0, 0), declared.depth, isOfCharacters, name,
                               value);
        const qsizetype bracket = type.contains(u'[') ? type.indexOf(u'[') : type.size();
        const bool isString = value.isString() && bracket < type.size();
        code_ += type.first(bracket) + u' ' + name + boundsOf(type.sliced(bracket), value) + " = " +
                 initializerOf(value, isOfCharacters && !isString, declared.depth) + "; ";
        if (bracket < type.size())
            code_ += "NQ_BLOCK(" + name + "); ";
    }

    /// An array whose bounds are other parameters could not be given its values.
    QString boundsOf(const QString& declared, QJsonValue value) const {
        QString bounds;
        for (const QString& part : declared.split(u']', Qt::SkipEmptyParts)) {
            const bool varies =
                std::ranges::count(entry_.parameters, part.trimmed().mid(1).trimmed(),
                                   &Parameter::name) > 0;
            bounds += (varies ? u'[' + QString::number(value.toArray().size()) : part) + u']';
            value = value.toArray().at(0);
        }
        return bounds;
    }

    /// For pointers: each row is an array of its own.
    void declareRows(const QString& item, int depth, bool isOfCharacters, const QString& name,
                     const QJsonValue& value) {
        QStringList rows;
        for (const QJsonValue row : depth > 1 ? value.toArray() : QJsonArray()) {
            rows << (row.isNull() ? "0" : name + u'_' + QString::number(rows.size()));
            if (!row.isNull())
                declareRows(item, depth - 1, isOfCharacters, rows.last(), row);
        }
        code_ += item + QString(depth - 1, u'*') + u' ' + name + "[] = " +
                 (depth > 1 ? u'{' + rows.join(", ") + u'}'
                            : initializerOf(value, isOfCharacters && !value.isString(), 1)) +
                 "; NQ_BLOCK(" + name + "); ";
    }

    void putNull() { code_ += R"(fputs("null", stdout); )"; }

    /// An array does not know its length, so each level comes with an expression for it.
    void put(const QString& value, const QStringList& lengths) {
        if (lengths.isEmpty()) {
            code_ += "NQ_PUT(" + value + "); ";
            return;
        }
        const QString index = "nq_i" + QString::number(lengths.size());
        code_ += QStringLiteral(
                     "putchar('['); for (signed %1 = 0; %1 < %2; %1++) { if (%1) putchar(','); ")
                     .arg(index, lengths.first());
        put(value + u'[' + index + u']', lengths.mid(1));
        code_ += "} putchar(']'); ";
    }

    /// A pointer's lengths are where LeetCode has them.
    void putResult() {
        const bool isOfCharacters =
            DeclaredType::of(entry_.resultType).item == DeclaredType::Item::Character;
        const qsizetype pointers = entry_.resultType.count(u'*');
        const qsizetype depth = pointers - (isOfCharacters && pointers > 0 ? 1 : 0);
        QStringList lengths;
        for (int place = 0; place < arguments_.size(); ++place) {
            if (entry_.parameters[place].name == "returnSize")
                lengths.prepend(nameOfArgument(place) + "[0]");
            if (entry_.parameters[place].isForSizesOfRows())
                lengths.append(nameOfArgument(place) + "[0][nq_i2]");
        }
        depth <= lengths.size() ? put("nq_result", lengths.first(depth)) : putNull();
    }

    void putFirstArgument() {
        const QString& type = entry_.parameters[0].type;
        QStringList lengths;
        QJsonArray level{arguments_[0]};
        while (lengths.size() < type.count(u'*') + type.count(u'[') && level.at(0).isArray()) {
            const qsizetype length = level[0].toArray().size();
            if (std::ranges::any_of(
                    level, [=](const QJsonValue& row) { return row.toArray().size() != length; }))
                return putNull();
            lengths << QString::number(length);
            level = level[0].toArray();
        }
        // Texts that fill their rows have no end.
        type.contains(u'[') && !lengths.isEmpty() && lengths.size() < type.count(u'[')
            ? putNull()
            : put(nameOfArgument(0), lengths);
    }

    const Entry& entry_;
    const QJsonArray& arguments_;
    QString code_;
};

} // namespace

QString nativeCallWithArguments(const Entry& entry) {
    QString code;
    for (int test = 1; const QJsonArray& arguments : entry.arguments)
        code += "if (nq_n == " + QString::number(test++) + ") { " +
                NativeCall(entry, arguments).statements() + " } ";
    return code;
}

} // namespace nq
