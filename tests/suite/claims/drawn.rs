//! Taking the edges and captions back out of an SVG picture.

use roxmltree::{Document, Node};

use super::reading::find_all;

pub type Point = [f64; 2];

pub struct Drawn {
    /// Points along the edge, close together. A line or one cubic curve has 201.
    pub path: Vec<Point>,
    pub label: Point,
    /// Where a line from its label ends.
    pub leader: Option<Point>,
    pub mark: Option<Point>,
}

pub fn distance([x, y]: Point, path: &[Point]) -> f64 {
    let distances = path.iter().map(|point| (point[0] - x).hypot(point[1] - y));
    distances.fold(f64::MAX, f64::min)
}

fn point(node: Node, names: [&str; 2]) -> Point {
    names.map(|name| node.attribute(name).unwrap().parse().unwrap())
}

fn along(controls: &[Point]) -> impl Iterator<Item = Point> {
    (0..=200).map(|step| {
        let t = f64::from(step) / 200.0;
        let s = 1.0 - t;
        let weights = [s * s * s, 3.0 * s * s * t, 3.0 * s * t * t, t * t * t];
        [0, 1].map(|axis| (0..4).map(|at| weights[at] * controls[at][axis]).sum())
    })
}

fn path(curve: Node) -> Vec<Point> {
    let Some(strokes) = curve.attribute("d") else {
        let ends = [["x1", "y1"], ["x1", "y1"], ["x2", "y2"], ["x2", "y2"]];
        return along(&ends.map(|names| point(curve, names))).collect();
    };
    let mut path = Vec::new();
    for stroke in strokes.split('M') {
        let pairs = find_all::<2>(r"(-?[\d.]+) (-?[\d.]+)", stroke).into_iter();
        let points = Vec::from_iter(pairs.map(|pair| pair.map(|text| text.parse().unwrap())));
        path.extend(points.windows(4).step_by(3).flat_map(along));
    }
    path
}

/// In the order in which they are written.
pub fn drawn_edges(svg: &str) -> Vec<Drawn> {
    let drawn = |edge: Node| {
        let curve = edge.first_element_child().unwrap();
        let [x, baseline] = point(edge.last_element_child().unwrap(), ["x", "y"]);
        let leader = curve.next_sibling_element();
        let leader = leader.filter(|node| node.has_tag_name("line"));
        let mark = (edge.children()).find(|node| node.attribute("fill") == Some("#ffe27a"));
        Drawn {
            path: path(curve),
            label: [x, baseline - 4.5],
            leader: leader.map(|line| point(line, ["x2", "y2"])),
            mark: mark.map(|mark| match mark.tag_name().name() {
                "circle" => point(mark, ["cx", "cy"]),
                _ => point(mark, ["x", "y"]).map(|corner| corner + 6.0),
            }),
        }
    };
    let document = Document::parse(svg).unwrap();
    let edges = document.descendants();
    let edges = edges.filter(|node| node.has_attribute("data-edge"));
    edges.map(drawn).collect()
}

/// Each text of a bare figure that belongs to no edge, with the `x` of its middle.
pub fn bare_captions(svg: &str) -> Vec<(String, f64)> {
    let document = Document::parse(svg).unwrap();
    let texts = document.root_element().children();
    let texts = texts.filter(|node| node.has_tag_name("text"));
    let caption = |text: Node| (text.text().unwrap().into(), point(text, ["x", "y"])[0]);
    texts.map(caption).collect()
}
