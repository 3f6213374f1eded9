//! The keyword that an enum's case has unless it is given another.

/// `to_nearest_even` for `ToNearestEven`. A run of capitals is one word.
pub fn snake_case(name: &str) -> String {
    let mut words = String::new();
    let mut after_lowercase = false;
    for letter in name.chars() {
        if letter.is_uppercase() && after_lowercase {
            words.push('_');
        }
        after_lowercase = letter.is_lowercase();
        words.extend(letter.to_lowercase());
    }
    words
}
